greeting: ciao grazie
hedge: forse probabilmente credo
condition: se
confirmation: sì esatto
success: funziona funzionato risolto
change: ora adesso trasferito trasferita cambiato
joint: ma perché
referring: lui lei loro
first_person: io mio mia miei ho nostro
