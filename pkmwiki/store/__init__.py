"""Pages to records and back, in transactions. This room is the only writer of `content/`."""
