asks:
  number: cuánto cuánta cuántos cuántas
  time: cuándo
  assistant: recomendó recomendaste sugirió sugeriste
  reason: por qué, motivo
reason: porque, debido a, causa, razón
courtesy: lo siento, disculpa, disculpas, espero que
