# The English that dates are read by. Months and "tomorrow" are in core.yaml, as other languages have them too.

weekday: monday tuesday wednesday thursday friday saturday sunday
season: spring=0 summer=1 autumn=2 fall=2 winter=3
step: last=-1 past=-1 this=0 next=1
count: a=1 an=1 couple=2 few=3
part_of_day: last night, this morning, this afternoon, this evening
before_year: in during of
before_other_time: the my our every his her their
before_coming_weekday: by until due starts starting
after_verb_may: be have not need want also
# With one of these, a weekday is no single day.
habit: every each usually always often typically normally weekly regularly sometimes
# "This weekend trip" need not be this weekend.
occasion: trip getaway break project plan plans job course program schedule anniversary
# With one of these, "in two weeks" is a date and not a duration.
coming: will going due starts start starting begins leaving moving coming planning have has is am are ends expires

# Tense. Regular verbs in -ed need no entry.
past: >-
  ate became been began begun bit bitten bought broke broken brought built came caught chose chosen cut dealt did drank
  drawn drew driven drove drunk eaten fallen fed fell felt flew flown forgot forgotten fought found froze frozen gave
  given gone got gotten grew grown had heard held hit hung kept knew known laid learnt led left lent lost made meant met
  paid put quit ran rebuilt rewritten rewrote ridden risen rode rose said sang sat saw seen sent set shot showed shown
  slept sold sought spent spoke spoken stole stolen stood stuck sung swam swum taken taught thought threw thrown told
  took tore torn understood was went were withdrawn withdrew woke woken won wore worn written wrote
ahead: will shall going am is are due starts begins ends expires plan planning want hope need must upcoming
# After these, a past form is an infinitive or describes a state: "to set up", "is booked".
before_participle: to will be is are am getting being
# With these, a verb in the past may speak of a day to come.
before_planned: for to until till by before
planning: booked scheduled rescheduled planned postponed invited expected supposed said told
