"""Errors, text, files and SVG. Nothing here knows of puzzles."""
