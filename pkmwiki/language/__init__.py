"""Read text once, for every stage: its language, sentences, tokens, stems, dates and values."""
