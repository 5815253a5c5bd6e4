"""The papers' methods behind `fit` and `predict`."""

from reference.estimators.base import Classifier
from reference.estimators.lernmatrix import (
    Lernmatrix,
    LernmatrixExplanation,
    LernmatrixTau9,
    Tau9Explanation,
)
from reference.estimators.preprocessing import Preprocessor

__all__ = [
    "Classifier",
    "Lernmatrix",
    "LernmatrixExplanation",
    "LernmatrixTau9",
    "Preprocessor",
    "Tau9Explanation",
]
