greeting: こんにちは ちなみに
hedge: かも たぶん 多分
condition: もし なら
confirmation: はい
success: 解決 動いた できました
change: 引っ越 変更 今は
referring: 彼女 彼
first_person: 私 僕 俺
