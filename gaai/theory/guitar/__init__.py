"""The guitar and its relatives: tunings, shapes, fingerings, capos and paths along the neck."""
