"""The traces of the fuzzy min-max networks, and of their wider family."""
