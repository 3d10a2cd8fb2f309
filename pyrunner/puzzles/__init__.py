"""Kinds and puzzles: loading them, and the program that a puzzle and its rules make."""
