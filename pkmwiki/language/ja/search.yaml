# What only frames a question. It is cut out of a query, so the longer entries come first.
filler: >-
  でしたっけ だったっけ でしたか ですか ますか ましたか だっけ っけ どうやって どのように どうして について 教えて ください もらった おすすめ どんな なんで なぜ
  どれ どこ どの あの その この 以前 前に 私の 私は 私が を
asks:
  number: いくら いくつ どのくらい どれくらい
  time: いつ 何時 何日
  assistant: おすすめ 提案 解決 教えてもらった
  reason: なぜ どうして なんで 理由 原因
reason: ため 原因 理由 ので
courtesy: 申し訳 すみません お気軽に お役に立 言語モデル
