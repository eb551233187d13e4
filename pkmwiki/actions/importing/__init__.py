"""Bring chats in."""
