"""Work out entities, statuses and inferences from all the claims. No I/O, and no dependence on order."""
