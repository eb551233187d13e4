"""How one claim changes another: what each says, whether two can both hold, and the order in which they were said."""
