"""File chats under the projects and subjects that a person came back to."""
