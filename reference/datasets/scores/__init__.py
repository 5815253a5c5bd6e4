"""A table of scores: a row for each data set, a column for each method."""

from reference.datasets.scores.reading import Scores, read_scores

__all__ = ["Scores", "read_scores"]
