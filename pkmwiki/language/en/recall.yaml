# What shows that a query or a chat is about a private matter. Words that programmers use too, such as "parent", "health
# check" and "budget", count only after "my".
about:
  health: >-
    my health, medical, medicine, medication, doctor, dentist, hospital, clinic, symptom, illness, disease, allergy,
    allergic, therapy, therapist, diet, dose, pill, surgery, injury, pregnant, pregnancy, anxiety, depression, blood,
    sick, pain, prescription, diagnosed with
  money: >-
    money, salary, income, mortgage, loan, savings account, my savings|budget|debt|debts|rent|pay|bank|finances,
    pension, retirement, afford, invest, tax return, financial, credit card
  family: >-
    my|our family|parents|child|children|partner|friend|friends, mother, father, mom, mum, dad, sister, brother, son,
    daughter, kids, baby, wife, husband, spouse, girlfriend, boyfriend, grandmother, grandfather, divorce, wedding,
    married
# What is not about such a matter, but cannot be answered well without it.
bears_on:
  health: >-
    eat, cook, bake, recipe, meal, dinner, lunch, breakfast, snack, food, restaurant, drink, workout, exercise, gym, hike,
    marathon, about me, who am i
  money: buy, spend, cheap, raise at work, about me, who am i
  family: gift, birthday, anniversary, holiday, vacation, about me, who am i
# What may stand beside a topic's name in a query that asks for the topic as a whole.
beside_a_topic: project topic work know learned summary summarize overview status everything catch remind far left
