worked: het|dat|dit werkt, werkt nu, ^ gelukt, is gelukt|opgelost, ^ perfect $
failed: werkt * niet, nog steeds, klopt niet, dezelfde fout|foutmelding, is fout|onjuist
thanks: bedankt, dank je|u, dankjewel
courtesy: natuurlijk, zeker, uiteraard, excuses, mijn excuses, sorry, het spijt me, graag gedaan, bedankt, ik hoop, als ai
unable: ik kan geen|niet, als ai, ik heb geen toegang|informatie
steps: stap, stappen, stappenplan, recept
you: je, jij, jouw, u, uw
