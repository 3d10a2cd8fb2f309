"""solve and count."""
