"""Rules as clingo parses them: statements, their places, constraints and syntax errors."""
