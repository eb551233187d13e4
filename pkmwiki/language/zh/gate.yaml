greeting: 你好 谢谢
hedge: 可能 也许 大概 或许
condition: 如果 假如 要是 假设
confirmation: 对 是的
success: 成功 解决 好了
change: 现在 搬 改 换
referring: 他 她 它
first_person: 我
