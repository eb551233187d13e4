"""The parts of finding procedures in a conversation; `pkmwiki.extraction.procedures` joins them."""
