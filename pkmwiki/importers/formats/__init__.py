"""A module for each format. `registry` lists them in the order in which they are tried."""
