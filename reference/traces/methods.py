"""The one list of the methods, with all that is known of each beyond its estimator."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from reference import estimators
from reference.common.errors import InputError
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
from reference.traces.record import Step

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# From a fitted estimator and the problem that it was fitted to, the steps of its trace.
Work = Callable[[Any, Problem], Iterator[Step]]


@dataclass(frozen=True)
class Model:
    """A classifier, its trace, and the picture of its predictions."""

    estimator: type[Classifier[Any]]
    work: Work
    draw: Callable[[Prediction], "Figure"] = predictions.regions


@dataclass(frozen=True)
class Selection:
    """A method of instance selection."""

    estimator: type[Selector]
    work: Work


def _network(estimator: type[Classifier[Any]], work: Work) -> Model:
    return Model(estimator, work, predictions.boxes)


# By their names on the command line.
MODELS = {
    "lernmatrix-original": Model(
        estimators.Lernmatrix, lernmatrix.trace_original, predictions.matrix
    ),
    "lm-tau9": Model(estimators.LernmatrixTau9, lernmatrix.trace_tau9),
    "gamma": Model(estimators.GammaClassifier, gamma.trace_classifier),
    "gfmm-online": _network(estimators.OnlineGFMM, incremental.trace_online_gfmm),
    "agglo-2": _network(estimators.Agglo2, agglomerative.trace_agglo_2),
    "agglo-sm": _network(estimators.AggloSM, agglomerative.trace_agglo_sm),
    "fmnn": _network(estimators.FMNN, incremental.trace_simpson_network),
    "efmnn": _network(estimators.EFMNN, incremental.trace_simpson_network),
    "knefmnn": _network(estimators.KNEFMNN, incremental.trace_simpson_network),
    "ranked": Model(estimators.RankedKNN, ranked.trace_ranked, predictions.line),
    "iol-gfmm": _network(estimators.IOLGFMM, improved.trace_iol_gfmm),
    "eiol-gfmm": _network(estimators.EIOLGFMM, mixed.trace_eiol_gfmm),
    "rfmnn": _network(estimators.RFMNN, refined.trace_rfmnn),
    "random-hyperboxes": Model(estimators.RandomHyperboxes, ensemble.trace_ensemble),
}
SELECTIONS = {
    "enn": Selection(estimators.ENN, selectors.trace_enn),
    "gge": Selection(estimators.GGE, selectors.trace_gge),
    "rnge": Selection(estimators.RNGE, selectors.trace_rnge),
    "mseditb": Selection(estimators.MSEditB, selectors.trace_mseditb),
    "renn": Selection(estimators.RENN, selectors.trace_renn),
    "all-knn": Selection(estimators.AllKNN, selectors.trace_all_knn),
    "cnn": Selection(estimators.CNN, selectors.trace_cnn),
    "snn": Selection(estimators.SNN, selectors.trace_snn),
    "gcnn": Selection(estimators.GCNN, selectors.trace_gcnn),
    "genetic": Selection(estimators.GeneticSelector, selectors.trace_genetic),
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
