worked: funcionó, ya|ahora funciona, ^ perfecto $, ^ solucionado
failed: no funciona|funcionó|sirve, sigue sin|fallando|dando, mismo error
thanks: gracias, muchas gracias
courtesy: claro, por supuesto, lo siento, disculpa, de nada, espero que
unable: no puedo, no tengo acceso
