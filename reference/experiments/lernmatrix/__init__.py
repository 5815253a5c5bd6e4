"""The six tables of the Lernmatrix paper, recomputed."""

from reference.experiments.lernmatrix.study import Report, reproduce

__all__ = ["Report", "reproduce"]
