"""What a teacher needs round the solver: fresh puzzles, worksheets, marks and a course."""
