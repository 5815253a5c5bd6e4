"""The fuzzy min-max networks and their wider family, run by their shortcuts."""

from reference.estimators.fuzzy_min_max.agglomerative import Agglo2, AggloSM
from reference.estimators.fuzzy_min_max.base import BestBox, BoxExplanation
from reference.estimators.fuzzy_min_max.ensemble import (
    EnsembleExplanation,
    RandomHyperboxes,
    Vote,
)
from reference.estimators.fuzzy_min_max.improved import IOLGFMM, CountedBestBox
from reference.estimators.fuzzy_min_max.incremental import (
    EFMNN,
    FMNN,
    KNEFMNN,
    OnlineGFMM,
)
from reference.estimators.fuzzy_min_max.mixed import EIOLGFMM
from reference.estimators.fuzzy_min_max.refined import RFMNN

__all__ = [
    "EFMNN",
    "EIOLGFMM",
    "FMNN",
    "IOLGFMM",
    "KNEFMNN",
    "RFMNN",
    "Agglo2",
    "AggloSM",
    "BestBox",
    "BoxExplanation",
    "CountedBestBox",
    "EnsembleExplanation",
    "OnlineGFMM",
    "RandomHyperboxes",
    "Vote",
]
