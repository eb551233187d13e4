"""The search index, ranking, and context for agents."""
