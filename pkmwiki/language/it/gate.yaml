greeting: ciao grazie
hedge: forse probabilmente credo
condition: se
confirmation: sì esatto
success: funziona funzionato risolto
change: ora adesso trasferito trasferita cambiato
joint: ma perché
referring: lui lei loro
first_person: io mio mia miei ho nostro
reporting: dice detto pensa scrive
fiction: sogno sogni sognato romanzo racconto esempio traduci
joke: scherzo
correction: scusa aspetta anzi
framing: nei nel in quando secondo tranne solo o
