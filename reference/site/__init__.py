"""Markdown extensions that build the site. They need the `docs` extra."""
