"""Turn AI chats into a personal wiki where every claim shows the words it came from."""
