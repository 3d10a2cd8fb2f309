"""Words and text: messages and their catalogues, grammar, spelling suggestions, lines, and safe display."""
