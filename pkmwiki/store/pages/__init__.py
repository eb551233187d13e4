"""The page format: a module for each kind of page, which both writes it and finds the hand edits in it."""
