"""The steps of `mentions.annotate`: split a claim into words, find and type its things, and read its property."""
