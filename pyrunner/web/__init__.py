"""The browser playground: a page, and a small JSON service that keeps no state and writes no file."""
