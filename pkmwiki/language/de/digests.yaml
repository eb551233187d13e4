worked: es|das funktioniert|klappt, hat funktioniert|geklappt, funktioniert jetzt, ^ perfekt $
failed: funktioniert|klappt|geht * nicht, nicht funktioniert|geklappt, immer noch, gleiche|gleicher|derselbe fehler
thanks: danke, vielen dank
courtesy: natürlich, gerne, klar, sicher, entschuldigung, es tut mir leid, ich hoffe, als ki
unable: ich kann keine|nicht|leider, als ki
