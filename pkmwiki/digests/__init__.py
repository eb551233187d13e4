"""What a chat was for, how it ended and what it left open, in quoted lines."""
