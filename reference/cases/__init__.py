"""Small cases for the lemmas and theorems, and for conjectures of your own."""

from reference.cases.lernmatrix import pairs, presentations, recalls
from reference.cases.ranked import rankings, weighted_rankings
from reference.cases.search import Finding, check_all

__all__ = [
    "Finding",
    "check_all",
    "pairs",
    "presentations",
    "rankings",
    "recalls",
    "weighted_rankings",
]
