# What only frames a question. It is cut out of a query, so the longer entries come first.
filler: >-
  でしたっけ だったっけ でしたか ですか ますか ましたか だっけ っけ どうやって どのように どうして について 教えて ください もらった おすすめ どんな なんで なぜ
  どれ どこ どの あの その この 以前 前に 私の 私は 私が を
