# Seasons and numerals are written as in zh/dates.yaml.
years_away: 昨年=-1 一昨年=-2
months_away: 今月=0 先月=-1
weeks_away: 今週=0 先週=-1
days_away: 今日=0 昨日=-1 一昨日=-2
