"""Answers and tables as HTML and as terminal text."""
