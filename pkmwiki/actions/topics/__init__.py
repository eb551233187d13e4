"""File chats under topics, and keep to what the owner decided about them."""
