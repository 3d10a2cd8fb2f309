"""Faster ways to search and count mazes. guards.py says when each is sound."""
