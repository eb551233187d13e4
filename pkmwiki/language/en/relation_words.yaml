# Words that state a property in languages other than that of the ontology's cues, in the present tense only.
# A model's relation is kept only if the words between its subject and its value are these, or a cue's.
lives_in: >-
  wohne wohnt wohnen lebe lebt vivo vive vivimos en habite habitons vis vit à abito abita moro mora em woon woont
  живу живёт живет в 住 在
works_at: >-
  arbeite arbeitet bei trabajo trabaja en para travaille chez lavoro lavora presso trabalho trabalha na werk werkt bij
  работаю работает в
full_name: heiße heisse heißt llamo llama m appelle chiamo chiama chamo chama heet зовут 叫
# Not a property: how the speaker refers to themselves.
speaker: ich wir yo je j io mi eu ik я меня 我
