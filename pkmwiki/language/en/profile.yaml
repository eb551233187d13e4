# How a claim shows which part of a profile it belongs to, where no property of the ontology says so.

parts:
  self: >-
    my name is, call me, i am # $, i am # years|and, i am from, i grew up in, i was born in
  work: >-
    i work|freelance as|at|for|in, i am * * @changes.occupation, i am a|an * student|freelancer|contractor|founder,
    i am a|an * * professional|specialist|artist, i am retired|unemployed|self-employed, my job|title|role is,
    i|we run|own|founded a|an|my * company|business|shop|agency|studio|startup, i study|teach
  people: my|our @profile.household, i|we have * @profile.household, i am married|engaged|divorced|widowed
  projects: >-
    am|are|been building|developing|writing|creating|making|maintaining|renovating|launching a|an|my|our,
    am|are|been working on a|an|my|our|the, my|our side? project|app|book|novel|blog|podcast|thesis|startup|channel|game,
    i|we maintain|host|publish a|an
  home: i|we live in, i am based|living in
household: >-
  wife husband spouse partner girlfriend boyfriend fiance fiancee son sons daughter daughters kid kids child children
  baby twins dog dogs cat cats
relative: mother father mum mom dad parents sister brother grandmother grandfather grandma grandpa
mood: >-
  i feel|felt, am feeling, am @profile.feeling, am so|really|very|quite|just @profile.feeling,
  am a bit|little @profile.feeling
feeling: >-
  tired exhausted sad happy upset angry annoyed frustrated stressed worried nervous excited bored fed overwhelmed
  thrilled lonely confused anxious proud glad
# A taste is a preference, but not one about how to be answered.
taste: i|we really|also|just? like|love|hate|dislike|enjoy|adore, favorite, favourite, fan of
