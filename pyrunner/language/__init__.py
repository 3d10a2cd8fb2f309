"""Words and text: English grammar, spelling suggestions, lines, and safe display."""
