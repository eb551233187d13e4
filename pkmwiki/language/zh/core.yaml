name: Chinese
stop: 的 了 是 在 我 你 他 她 它 们 这 那 和 与 或 也 就 都 吗 呢 吧 啊 个 有 不 请 把 被 我们 你们 这个 那个 一个 什么 怎么 如何 可以
negation: 不 没 沒
