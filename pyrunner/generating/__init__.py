"""Making new puzzles, and writing them as files."""
