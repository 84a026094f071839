"""The web server. CPython only."""
