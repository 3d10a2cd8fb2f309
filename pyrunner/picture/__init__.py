"""The marks of a picture.lp, and how they become SVG, a board to play on, or terminal text."""
