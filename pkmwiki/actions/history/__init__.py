"""Go back: log, undo, restore, reset and forget."""
