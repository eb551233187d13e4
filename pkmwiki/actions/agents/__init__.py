"""Work with agents."""
