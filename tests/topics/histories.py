"""Made-up histories, as (title, question, reply) by subject. The chats under "" belong to none."""
# ruff: noqa: E501

ENGLISH = {
    "Sourdough": [
        ("Sourdough starter smells odd", "My sourdough starter smells of acetone. Is it dead?", "No. A sourdough starter that smells so is hungry: feed it flour and water twice a day."),
        ("Dense sourdough loaf", "Why is my sourdough loaf so dense?", "The dough is underproofed. Let sourdough rise until it has doubled, and feed the starter first."),
        ("Sourdough with rye", "Can I bake sourdough with rye flour?", "Yes. Rye dough is sticky, so bake the sourdough loaf in a tin, with plenty of starter."),
        ("Sourdough on a workday", "How do I fit sourdough around office hours?", "Feed the starter at seven, and let the dough rise overnight. Bake the sourdough loaf cold."),
    ],
    "Django": [
        ("Django migration conflict", "Two branches made a migration in Django. How do I merge them?", "Run makemigrations with the merge flag, and Django writes a migration that depends on both."),
        ("Slow Django admin", "The admin in Django makes a query for each order. Why?", "Each foreign key is fetched alone. Tell Django to join the queryset with select_related."),
        ("Django form and CSRF", "Why does Django refuse my form?", "The template lacks the token. Put csrf_token inside the form, and Django lets the view save the queryset."),
        ("Django queryset by month", "How do I group a queryset by month in Django?", "Annotate the queryset with TruncMonth, and Django makes one query of it. No migration is needed."),
    ],
    "": [
        ("Capital of Peru", "What is the capital of Peru?", "Lima lies on the Pacific coast."),
        ("Squeaky hinge", "What stops a hinge squeaking?", "A drop of oil on the pin silences it."),
        ("Sonnet rhyme", "Which rhyme scheme has a sonnet?", "Three quatrains alternate, and a couplet closes."),
    ],
}  # fmt: skip

CHINESE = {
    "机器学习": [
        ("机器学习入门路线", "我想学机器学习，应该从哪里开始？", "学习机器学习可以先掌握线性回归和决策树，再用小的训练集训练模型。"),
        ("机器学习中的过拟合", "机器学习模型过拟合怎么办？", "在机器学习里，过拟合说明模型记住了训练集。可以加正则化，或者扩大训练集。"),
        ("机器学习模型评估", "如何评估机器学习模型的效果？", "机器学习常用交叉验证：把训练集分成五份，轮流训练模型，再看准确率。"),
        ("用机器学习预测房价", "能用机器学习预测房价吗？", "可以。这是机器学习里典型的回归任务，先用线性回归训练一个模型，注意过拟合。"),
    ],
    "红烧肉": [
        ("红烧肉的做法", "红烧肉怎么做才好吃？", "做红烧肉要选五花肉，先焯水，再用冰糖炒糖色，加酱油小火慢炖一小时。"),
        ("红烧肉太油腻", "我做的红烧肉太油腻了", "先把五花肉煎出油再炖，红烧肉就不腻了。冰糖和酱油也要少放。"),
        ("高压锅炖红烧肉", "高压锅可以炖红烧肉吗？", "可以，五花肉压二十分钟，再开盖加冰糖收汁，红烧肉一样软烂。"),
    ],
    "Docker": [
        ("Docker容器无法启动", "我的Docker容器一启动就退出", "先看Docker容器的日志，多半是镜像里的启动命令写错了。"),
        ("Docker镜像太大", "怎么让Docker镜像变小？", "用多阶段构建，Docker镜像里只留下运行容器要用的东西。"),
        ("Docker端口映射问题", "外面访问不到Docker容器的端口", "启动Docker容器时要映射端口，镜像里的服务也要监听所有地址。"),
    ],
    "": [
        ("睡眠问题", "晚上睡不着怎么办？", "固定起床的钟点，睡前少看手机。"),
        ("签证问题", "去冰岛要办签证吗？", "要办申根签证，提前一个月预约。"),
        ("打印机问题", "打印机总是卡纸", "清理搓纸轮，换一包干燥的纸。"),
    ],
}  # fmt: skip

JAPANESE = {
    "確定申告": [
        ("確定申告の期限", "確定申告はいつまでにすればいいですか", "確定申告は三月十五日までに税務署へ提出します。所得と経費をまとめておきましょう。"),
        ("副業の確定申告", "副業でも確定申告は必要ですか", "経費を引いた所得が二十万円を超えると、税務署への確定申告が必要です。"),
        ("確定申告と医療費控除", "確定申告で医療費は戻りますか", "確定申告で医療費控除を受けると所得が減ります。領収書は税務署に備えて保管します。"),
    ],
    "ギター": [
        ("ギターの弦の交換", "ギターの弦はいつ替えますか", "毎日練習するなら、ギターの弦は月に一度替えて、チューニングし直します。"),
        ("ギターで指が痛い", "ギターを練習すると指が痛いです", "細い弦にして、ギターの練習を短く分けます。チューニングを半音下げても楽です。"),
        ("初めてのギター選び", "初心者向けのギターを教えてください", "弦高が低く、チューニングが安定したギターなら練習が続きます。"),
    ],
    "": [
        ("京都の紅葉", "京都の紅葉はいつですか", "十一月の下旬が見頃です。"),
        ("味噌汁の出汁", "味噌汁の出汁は何がいいですか", "昆布と鰹節が定番です。"),
    ],
}  # fmt: skip


def chats(history):
    """The chats in the plain format, a day apart, with the subjects taking turns. An id is its subject and a number."""
    turns = sorted((n, subject, chat) for subject, held in history.items() for n, chat in enumerate(held))
    return [
        {
            "id": f"{subject or 'other'}-{n}",
            "title": title,
            "created_at": f"2026-03-{day:02}T09:00:00Z",
            "messages": [
                {"id": "m1", "role": "user", "content": question},
                {"id": "m2", "role": "assistant", "content": reply},
            ],
        }
        for day, (n, subject, (title, question, reply)) in enumerate(turns, 1)
    ]


def more(subject, number):
    """A later chat that is like a subject's others."""
    first = chats({subject: [ENGLISH[subject][number % 4]]})[0]
    return first | {"id": f"{subject}-{number}", "created_at": f"2026-04-{number:02}T09:00:00Z"}


def filing(wiki):
    return {topic["name"]: sorted(topic["conversations"]) for topic in wiki.list("topics")}


def ids(subject, *numbers):
    return [f"{subject}-{number}" for number in numbers or range(4)]
