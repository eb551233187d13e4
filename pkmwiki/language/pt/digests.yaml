worked: funcionou, deu certo, agora funciona, ^ perfeito $
failed: não funciona|funcionou, não deu certo, mesmo erro
thanks: obrigado, obrigada
courtesy: claro, com certeza, desculpe, peço desculpas, de nada, espero que
unable: não posso, não tenho acesso
