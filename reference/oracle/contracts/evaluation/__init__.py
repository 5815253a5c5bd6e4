"""The contracts of the tools that compare methods: significance tests and folds."""
