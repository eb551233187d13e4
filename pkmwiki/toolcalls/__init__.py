"""What an agent's tool calls did: the commands in them, what each is for, and whether it worked. Nothing is run."""
