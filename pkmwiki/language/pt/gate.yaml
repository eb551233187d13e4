greeting: olá oi obrigado obrigada
hedge: talvez provavelmente acho
condition: se caso
confirmation: sim exato
success: funcionou funciona resolvido
change: agora mudei mudou
joint: mas porque
referring: ele ela eles elas
first_person: eu meu minha meus tenho sou estou
reporting: diz disse acha escreveu
fiction: sonho sonhos sonhei conto imagina exemplo traduza
joke: brincadeira brincando
correction: desculpa espera aliás
framing: em nos quando segundo até exceto só ou
