"""The papers' experiments, and studies of one's own."""

from reference.experiments.folds import FoldResult
from reference.experiments.search import Method
from reference.experiments.studies import Cell, Study, study
from reference.experiments.study_rows import Score
from reference.experiments.validation import Selection, Validation, validate

__all__ = [
    "Cell",
    "FoldResult",
    "Method",
    "Score",
    "Selection",
    "Study",
    "Validation",
    "study",
    "validate",
]
