"""The browser page (static/), and the server's replies to it."""
