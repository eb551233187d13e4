# See en/topics.yaml.
filler: >-
  algo aqui bem cada esta este isso favor fazer mais muito obrigado outro pode quero ser se sobre também tem todo
general: >-
  pergunta resposta explicação exemplo resumo dicas ajuda problema erro solução diferença comparação texto
  dados arquivo lista informação criar escrever melhorar usar
