"""The use cases, in folders named as `--help` groups the commands. They return what `--json` prints."""
