greeting: 你好 谢谢
hedge: 可能 也许 大概 或许
condition: 如果 假如 要是 假设
confirmation: 对 是的
success: 成功 解决 好了
change: 现在 搬 改 换
referring: 他 她 它
first_person: 我
joint: 但是 不过 因为 所以 而且 并且
reporting: 说 认为 觉得 以为 告诉 写道
fiction: 梦 小说 故事 假装 扮演 比如 例如 例句 翻译 想象
joke: 玩笑 骗你 才怪
correction: 不对 错了 等等 其实
framing: 就 才 除了 除非 只是 或者 还是 否则 那是
assistant: 助手
narrative: >-
  的 了 是 在 和 与 并 也 还 把 对 为 用 我 年 月 后来 之后 先 再 问 询问 想 要
  需要 尝试 使用 说 建议 推荐 解释 指出 提到 给出 回答 决定 选择 发现 问题 错误 解决 方法 原因 结果 通过 可以 关于 如何
