"""The use cases, a module each. They join the rooms, and return what a command prints with --json."""
