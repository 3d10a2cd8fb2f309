"""Printable puzzles, and a key that explains them."""
