greeting: olá oi obrigado obrigada
hedge: talvez provavelmente acho
condition: se caso
confirmation: sim exato
success: funcionou funciona resolvido
change: agora mudei mudou
joint: mas porque
referring: ele ela eles elas
first_person: eu meu minha meus tenho sou estou
