# What only frames a question. It is cut out of a query, so the longer entries come first.
filler: >-
  是怎么 是什么 是哪个 是多少 为什么 叫什么 什么时候 有哪些 怎么样 什么 怎么 怎样 如何 哪些 哪个 哪里 哪种 多少 之前 以前 上次 当时 那个 那些 那次 这个
  一下 来着 请问 我们 给我 帮我 问过 推荐 建议 是怎麼 是什麼 為什麼 什麼 怎麼 哪個 當時 那個 這個 我們 的 了 吗 嗎 呢 我 你
asks:
  number: 多少 多久 几个 几天 几次 幾個
  time: 什么时候 哪天 几点 哪一年 什麼時候
  assistant: 推荐 建议 解决 推薦 建議 解決
  reason: 为什么 为啥 原因 為什麼
reason: 因为 由于 原因 导致 为了 因為 由於 導致 為了
courtesy: 抱歉 对不起 对你有 对您有 请随时 语言模型 對不起 請隨時
