"""Why an atom is true or false, and what a rule becomes. It reads the rules as they are written."""
