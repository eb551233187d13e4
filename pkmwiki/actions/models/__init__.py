"""Let a language model read the chats."""
