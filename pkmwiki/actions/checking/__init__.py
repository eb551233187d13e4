"""Check the wiki, and build or serve its site."""
