"""Read English prose: words, clauses, and which of them state something lasting."""
