"""Where the pages are, and what they may load."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
# The editor starts its worker from a blob, and has its icons' font in its style sheet.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:;"
    " worker-src 'self' blob:"
)
