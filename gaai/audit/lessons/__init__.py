"""Each module's `TABLES` maps a table's id to the function that computes it."""
