asks:
  number: hoeveel, hoe lang, hoe vaak, wat kost
  time: wanneer, hoe lang
  assistant: aangeraden aanbevolen voorgesteld
  reason: waarom
reason: omdat doordat want oorzaak reden
courtesy: excuses, sorry, als ai, ik hoop dat
