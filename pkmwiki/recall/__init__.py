"""What an agent is told: the profile, a project's briefing, and the passages that answer a query."""
