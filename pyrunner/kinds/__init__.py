"""The kinds of puzzle: what a kind is, the registry, and a package for each kind."""
