"""The one list of the methods, with all that is known of each beyond its estimator."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from reference import estimators
from reference.common.errors import InputError
from reference.datasets import Dataset
from reference.estimators import Classifier, Selector
from reference.traces import gamma, lernmatrix, predictions, ranked, selectors
from reference.traces.fuzzy_min_max import (
    agglomerative,
    ensemble,
    improved,
    incremental,
    mixed,
    refined,
)
from reference.traces.predictions import Prediction
from reference.traces.problem import Problem
from reference.traces.reasons.fuzzy_min_max import of_boxes, of_votes
from reference.traces.reasons.gamma import of_gamma
from reference.traces.reasons.lernmatrix import of_original, of_tau9
from reference.traces.reasons.ranked import of_ranked
from reference.traces.record import Step

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# From a fitted estimator and the problem that it was fitted to, the steps of its trace.
Work = Callable[[Any, Problem], Iterator[Step]]


@dataclass(frozen=True)
class Model:
    """A classifier. `reasons` words an explanation, given the learning file.

    `draw` gives the picture of its predictions.
    """

    estimator: type[Classifier[Any]]
    work: Work
    reasons: Callable[[Any, Dataset], Iterable[str]]
    draw: Callable[[Prediction], "Figure"] = predictions.regions


@dataclass(frozen=True)
class Selection:
    """A method of instance selection."""

    estimator: type[Selector]
    work: Work


def _network(estimator: type[Classifier[Any]], work: Work) -> Model:
    return Model(estimator, work, of_boxes, predictions.boxes)


# By their names on the command line.
MODELS = {
    "lernmatrix-original": Model(
        estimators.Lernmatrix, lernmatrix.of_original, of_original, predictions.matrix
    ),
    "lm-tau9": Model(estimators.LernmatrixTau9, lernmatrix.of_tau9, of_tau9),
    "gamma": Model(estimators.GammaClassifier, gamma.of_classifier, of_gamma),
    "gfmm-online": _network(estimators.OnlineGFMM, incremental.of_online),
    "agglo-2": _network(estimators.Agglo2, agglomerative.of_2),
    "agglo-sm": _network(estimators.AggloSM, agglomerative.of_sm),
    "fmnn": _network(estimators.FMNN, incremental.of_simpson),
    "efmnn": _network(estimators.EFMNN, incremental.of_simpson),
    "knefmnn": _network(estimators.KNEFMNN, incremental.of_simpson),
    "ranked": Model(
        estimators.RankedKNN, ranked.of_ranked, of_ranked, predictions.line
    ),
    "iol-gfmm": _network(estimators.IOLGFMM, improved.of_improved),
    "eiol-gfmm": _network(estimators.EIOLGFMM, mixed.of_mixed),
    "rfmnn": _network(estimators.RFMNN, refined.of_refined),
    "random-hyperboxes": Model(
        estimators.RandomHyperboxes, ensemble.of_ensemble, of_votes
    ),
}
SELECTIONS = {
    "enn": Selection(estimators.ENN, selectors.of_enn),
    "gge": Selection(estimators.GGE, selectors.of_gge),
    "rnge": Selection(estimators.RNGE, selectors.of_rnge),
    "mseditb": Selection(estimators.MSEditB, selectors.of_mseditb),
    "renn": Selection(estimators.RENN, selectors.of_renn),
    "all-knn": Selection(estimators.AllKNN, selectors.of_all_knn),
    "cnn": Selection(estimators.CNN, selectors.of_cnn),
    "snn": Selection(estimators.SNN, selectors.of_snn),
    "gcnn": Selection(estimators.GCNN, selectors.of_gcnn),
    "genetic": Selection(estimators.GeneticSelector, selectors.of_genetic),
}


def method_of(estimator: object) -> Model | Selection:
    """What is known of this estimator's class."""
    methods: list[Model | Selection] = [*MODELS.values(), *SELECTIONS.values()]
    for method in methods:
        if isinstance(estimator, method.estimator):
            return method
    raise InputError(
        "this takes a classifier or a selector of reference.estimators, such as "
        f"OnlineGFMM(), and not {estimator!r}"
    )
