# Your additions to the bundled ontology. `pkmwiki ontology suggest` prints entries to paste here.
