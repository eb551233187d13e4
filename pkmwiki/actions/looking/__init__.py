"""Search, list and read."""
