"""Marking homework."""
