"""Read a conversation, and propose claims and playbook runs with their evidence."""
