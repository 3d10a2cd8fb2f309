"""Finding and counting answers."""
