standing: sempre, nunca, de agora em diante, a partir de agora, toda vez, lembre, prefiro, usamos, neste|nesse projeto, sem perguntar
habit: não use|faça|coloque|adicione|crie|mexa|escreva, ^ evite, não quero
directive: não deve|devem|pode, deve, devem, no máximo
normative: deveria, precisa ser, tem que, garanta
contrast: em vez de, ao invés de
general: todos, todas, cada, qualquer
practice: testes, comentários, documentação, dependências, português, inglês
one_off: desta|dessa vez, por enquanto, hoje, aqui, talvez
diagnosis: o problema|erro é|era|está|estava, a causa, porque, devido a, falta, faltava
remedy: a solução, corrigido, corrigi, vou corrigir|alterar|adicionar, alterei
looking: vou verificar|ver|analisar|procurar|ler, deixe-me verificar|ver
pleasantry: ^ pronto|perfeito|feito $, você tem razão
unfinished: pendente, pendentes, ainda falta|falha, próximos passos, não consegui
reason: porque, já que, para evitar, para que
decision: decidi, decidimos, escolhi, recomendo, optei
agreement: ^ sim|pode|beleza, ^ ok
bug_found: a causa, o problema é|era, encontrei o problema
error_report: este|esse erro, deu erro
persisting: continua, mesmo erro
relieved: agora funciona, funcionou
