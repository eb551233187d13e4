years_away: 今年=0 去年=-1 前年=-2
months_away: 这个月=0 這個月=0 上个月=-1 上個月=-1
weeks_away: 这周=0 這週=0 上周=-1 上週=-1 上个星期=-1
days_away: 今天=0 昨天=-1 前天=-2
season: 春=0 春天=0 春季=0 夏=1 夏天=1 夏季=1 秋=2 秋天=2 秋季=2 冬=3 冬天=3 冬季=3
# The first of the three months that each word stands for.
part_of_year: 初=1 年初=1 年中=5 底=10 年底=10 末=10 年末=10
numeral: 一=1 二=2 三=3 四=4 五=5 六=6 七=7 八=8 九=9 十=10 十一=11 十二=12
