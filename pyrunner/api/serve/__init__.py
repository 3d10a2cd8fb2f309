"""What the playground's page can ask for."""
