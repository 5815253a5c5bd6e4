"""The contracts of the fuzzy min-max paper, and of the methods that followed it."""
