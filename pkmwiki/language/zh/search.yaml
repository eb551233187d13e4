# Words that only frame a question, besides pronouns and particles. Simplified characters only.
filler: >-
  多少 时候 之前 以前 上次 当时 那次 最后 一下 来着 请问 给我 帮我 问过 问 说 叫 推荐 建议 提到 记得 告诉 应该 能 要 让 还 用来
  怎么办 怎么样 为什么 是不是 有没有 哪条 哪种 几个
asks:
  number: 多少 多久 几个 几天 几次 幾個
  time: 什么时候 哪天 几点 哪一年 什麼時候
  assistant: 推荐 建议 解决 推薦 建議 解決
  reason: 为什么 为啥 原因 為什麼
# Sentences that give a reason, and those that answer nothing.
reason: 因为 由于 原因 导致 为了 因為 由於 導致 為了
courtesy: 抱歉 对不起 对你有 对您有 希望这 希望能 如果你还有 如果您还有 作为一个AI 请随时 语言模型 對不起 請隨時
