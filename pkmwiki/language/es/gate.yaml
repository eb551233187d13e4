greeting: hola gracias bueno
hedge: quizá quizás probablemente ojalá creo supongamos
condition: si
confirmation: sí exacto correcto claro
success: funcionó funciona resuelto
change: ahora ya mudé cambié cambió
joint: y pero porque
function: yo mi el la los las en de que soy tengo
referring: él ella ellos ellas allí
first_person: yo mi mis tengo soy estoy nuestro
reporting: dice dijo dicen cree piensa escribió
fiction: sueño sueños soñé novela cuento imagina ejemplo traduce
joke: broma mentira
correction: perdón espera digo
framing: en cuando según hasta excepto salvo solo sólo o
assistant: asistente
narrative: >-
  y a al del un una por para con sobre cómo se lo me después
  luego pregunté quería necesitaba probé usar decidí dijo sugirió recomendó explicó respondió problema error solución causa
