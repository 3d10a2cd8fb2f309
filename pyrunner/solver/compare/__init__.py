"""The answers that one program has and another lacks."""
