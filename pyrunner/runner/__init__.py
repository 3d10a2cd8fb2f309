"""Runs tasks within the limits: in worker processes, or inline where there can be none."""
