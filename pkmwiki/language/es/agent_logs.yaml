standing: siempre, nunca, de ahora en adelante, a partir de ahora, cada vez, recuerda, prefiero, usamos, en este proyecto, sin preguntar, te dije
habit: no uses|hagas|pongas|agregues|añadas|crees|toques|escribas, ^ usa, ^ utiliza, ^ evita, no quiero
directive: no debe|deben|debería, debe, deben, solo debe, como máximo
normative: debería, deberían, tiene|tienen que, asegúrate
contrast: en vez de, en lugar de
general: todos, todas, cada, cualquier
practice: pruebas, rama, comentarios, documentación, dependencias, español, inglés
one_off: esta vez, por ahora, hoy, aquí, quizás
diagnosis: el problema|error es|era|está|estaba, la causa, porque, debido a, se debe a, falta, faltaba
remedy: la solución, corregido, corregí, voy a corregir|cambiar|agregar|añadir, cambié
looking: voy a revisar|verificar|ver|comprobar|buscar|leer, déjame revisar|verificar|ver|comprobar
pleasantry: ^ listo|perfecto|excelente|hecho $, tienes razón
unfinished: pendiente, pendientes, todavía falta|falla, próximos|siguientes pasos, no pude
reason: porque, ya que, para evitar, para que
decision: decidí, decidimos, elegí, recomiendo, opté
agreement: ^ sí|vale|dale|adelante, ^ ok
bug_found: la causa, el problema es|era, encontré el problema
error_report: este error, me da|sale * error
persisting: sigue, mismo error
relieved: ya funciona, ahora funciona, funcionó
