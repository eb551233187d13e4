# See en/topics.yaml.
filler: >-
  algo aquí bien cada dame esta este esto favor gracias hacer hay más muy otro puede puedes quiero ser si sobre
  también tiene todo
general: >-
  pregunta respuesta explicación ejemplo resumen consejos ayuda problema error solución diferencia comparación
  texto datos archivo lista información crear escribir mejorar usar
