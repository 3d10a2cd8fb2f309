"""TOML and JSON, and other programs' formats."""
