"""Music as immutable values and functions on them. No sentences, no HTML, no I/O."""
