"""Exhibits as drawings, as notation, and as what should sound."""
