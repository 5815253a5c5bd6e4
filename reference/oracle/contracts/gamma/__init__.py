"""The contracts of the Gamma paper: its classifier, its graphs and its selectors."""
