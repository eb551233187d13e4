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
