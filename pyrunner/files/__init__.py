"""Reading files whatever they were saved with, and writing them all or nothing."""
