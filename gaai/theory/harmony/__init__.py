"""Chords in sequence: their key, their numerals and functions, and voices that run through them."""
