"""The six fuzzy min-max networks, run by their shortcuts."""

from reference.estimators.fuzzy_min_max.agglomerative import Agglo2, AggloSM
from reference.estimators.fuzzy_min_max.base import BestBox, BoxExplanation
from reference.estimators.fuzzy_min_max.incremental import (
    EFMNN,
    FMNN,
    KNEFMNN,
    OnlineGFMM,
)

__all__ = [
    "EFMNN",
    "FMNN",
    "KNEFMNN",
    "Agglo2",
    "AggloSM",
    "BestBox",
    "BoxExplanation",
    "OnlineGFMM",
]
