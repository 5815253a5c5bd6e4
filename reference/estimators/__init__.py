"""The papers' methods behind `fit` and `predict`."""

from reference.estimators.base import Classifier
from reference.estimators.fuzzy_min_max import (
    EFMNN,
    EIOLGFMM,
    FMNN,
    IOLGFMM,
    KNEFMNN,
    RFMNN,
    Agglo2,
    AggloSM,
    BestBox,
    BoxExplanation,
    CountedBestBox,
    EnsembleExplanation,
    OnlineGFMM,
    RandomHyperboxes,
    Vote,
)
from reference.estimators.fuzzy_min_max.rules import Rule
from reference.estimators.gamma import GammaClassifier, GammaExplanation
from reference.estimators.lernmatrix import (
    Lernmatrix,
    LernmatrixExplanation,
    LernmatrixTau9,
    Tau9Explanation,
)
from reference.estimators.preprocessing import Preprocessor
from reference.estimators.ranked import RankedExplanation, RankedKNN
from reference.estimators.selector_base import Selector
from reference.estimators.selector_reasons import SelectorExplanation
from reference.estimators.selectors import (
    CNN,
    ENN,
    GCNN,
    GGE,
    RENN,
    RNGE,
    SNN,
    AllKNN,
    GeneticSelector,
    MSEditB,
)

# In the order in which the site lists them.
__all__ = [  # noqa: RUF022
    "Classifier",
    "Lernmatrix",
    "LernmatrixExplanation",
    "LernmatrixTau9",
    "Tau9Explanation",
    "GammaClassifier",
    "GammaExplanation",
    "OnlineGFMM",
    "Agglo2",
    "AggloSM",
    "FMNN",
    "EFMNN",
    "KNEFMNN",
    "BoxExplanation",
    "BestBox",
    "Rule",
    "RankedKNN",
    "RankedExplanation",
    "IOLGFMM",
    "EIOLGFMM",
    "RFMNN",
    "CountedBestBox",
    "RandomHyperboxes",
    "EnsembleExplanation",
    "Vote",
    "Selector",
    "SelectorExplanation",
    "ENN",
    "GGE",
    "RNGE",
    "MSEditB",
    "RENN",
    "AllKNN",
    "CNN",
    "SNN",
    "GCNN",
    "GeneticSelector",
    "Preprocessor",
]
