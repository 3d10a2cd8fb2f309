"""What is built on the engine and the kinds' interface: lint, diff, check, explain and grade."""
