"""init, lint, diff and --watch: the verbs for someone who edits rules."""
