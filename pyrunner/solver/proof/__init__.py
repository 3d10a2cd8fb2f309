"""Judging a typed answer, and proving an answer step by step."""
