"""Worksheets, grading and courses."""
