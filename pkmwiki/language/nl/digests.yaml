request: >-
  kun|kan|wil|zou je|jij|u, ik wil|zoek, hoe, wat, waarom, welk, welke, waar, wanneer, wie, is er, zijn er, kan|moet ik, geef,
  schrijf, maak, leg, vertaal, bereken, help
role: dat je je gedraagt, dat je handelt, de rol aanneemt
rule: ik wil dat
first_task: mijn|het|de eerste, het probleem
preamble: hoi, hallo, kun|kan|wil|zou je|jij|u, voor mij, ik wil dat je
filler: hoi hallo ja nee oke oké graag ga door verder dank je bedankt prima
worked: het|dat|dit werkt, werkt nu, ^ gelukt, is gelukt|opgelost, ^ perfect $
failed: werkt * niet, nog steeds, klopt niet, dezelfde fout|foutmelding, is fout|onjuist
thanks: bedankt, dank je|u, dankjewel
courtesy: >-
  natuurlijk, zeker, uiteraard, graag gedaan, bedankt, ik hoop|begrijp, ik ben blij, geen probleem, laten we, laat het,
  allereerst wil ik, goede vraag, dat klopt, dat is correct|juist, dat is een goed|goede|uitstekend, het is geweldig|goed dat, veel succes
announces: ^ hier is|zijn, ^ hieronder, ^ natuurlijk, ^ zeker, ^ let op, ^ echter
hedge: >-
  geen directe manier, lastig|moeilijk om * * bepalen|identificeren|zeggen, niet direct? mogelijk om * * bepalen|identificeren|zeggen
consolation: echter
apology: excuses, excuseer, sorry, het spijt me
caveat: ik kan * wel|echter, houd er rekening mee, dat kan ik
dated: sindsdien * kunnen|kan, kan|kunnen * verouderd
definition: ^ wat is|zijn, wat betekent
unable: >-
  ik kan je|u? geen|niet, kan ik geen|niet, als een? ai|ai-model|ai-taalmodel|taalmodel, ik heb geen toegang|informatie,
  mijn kennis * beperkt
steps: stap, stappen, stappenplan, recept
you: je, jij, jouw, u, uw
offer: wil je|u, wilt u, zal ik, laat * weten
