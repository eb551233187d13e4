"""Wire other programs to a wiki through their settings files, and answer the hooks that they then run."""
