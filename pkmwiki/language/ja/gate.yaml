greeting: こんにちは ちなみに
hedge: かも たぶん 多分
condition: もし なら
confirmation: はい
success: 解決 動いた できました
change: 引っ越 変更 今は
referring: 彼女 彼
first_person: 私 僕 俺
trailing: が けど ので
reporting: 言 いわく 曰く によると
fiction: 夢 小説 物語 例えば 例文 翻訳 設定で
joke: 冗談 なんてね 嘘
correction: いや 間違
framing: ただし または と
assistant: アシスタント
narrative: >-
  は が を に の と で も や へ から について して した します しました です でした いる います
  その 後 私 年 月 質問 尋ねた 提案 説明 回答 勧めた 決めた 試した 使う 問題 エラー 解決 方法 原因 結果
