asks:
  number: wie viel, wie viele, wie lange, wie oft
  time: wann, wie lange
  assistant: empfohlen vorgeschlagen
  reason: warum wieso weshalb
reason: weil denn ursache grund
courtesy: entschuldigung, als ki, ich hoffe
