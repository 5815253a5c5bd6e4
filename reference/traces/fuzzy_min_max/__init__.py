"""The traces of the six fuzzy min-max networks."""
