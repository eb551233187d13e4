"""Correct the wiki, by a command or by a hand edit."""
