"""Read a conversation, and propose claims with their evidence."""
