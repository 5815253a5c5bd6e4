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

    title: str
    estimator: type[Classifier[Any]]
    work: Work
    draw: Callable[[Prediction], "Figure"] = predictions.regions


@dataclass(frozen=True)
class Selection:
    """A method of instance selection."""

    title: str
    estimator: type[Selector]
    work: Work


def _network(title: str, estimator: type[Classifier[Any]], work: Work) -> Model:
    return Model(title, estimator, work, predictions.boxes)


# By their names on the command line.
MODELS = {
    "lernmatrix-original": Model(
        "The original Lernmatrix",
        estimators.Lernmatrix,
        lernmatrix.trace_original,
        predictions.matrix,
    ),
    "lm-tau9": Model(
        "The classifier LM(τ[9])", estimators.LernmatrixTau9, lernmatrix.trace_tau9
    ),
    "gamma": Model(
        "The Gamma classifier", estimators.GammaClassifier, gamma.trace_classifier
    ),
    "gfmm-online": _network(
        "Incremental learning of a general fuzzy min-max network",
        estimators.OnlineGFMM,
        incremental.trace_online_gfmm,
    ),
    "agglo-2": _network(
        "Agglomerative learning by AGGLO-2",
        estimators.Agglo2,
        agglomerative.trace_agglo_2,
    ),
    "agglo-sm": _network(
        "Agglomerative learning by AGGLO-SM",
        estimators.AggloSM,
        agglomerative.trace_agglo_sm,
    ),
    "fmnn": _network(
        "Simpson's fuzzy min-max network",
        estimators.FMNN,
        incremental.trace_simpson_network,
    ),
    "efmnn": _network(
        "The enhanced fuzzy min-max network",
        estimators.EFMNN,
        incremental.trace_simpson_network,
    ),
    "knefmnn": _network(
        "The enhanced fuzzy min-max network with K nearest boxes",
        estimators.KNEFMNN,
        incremental.trace_simpson_network,
    ),
    "ranked": Model(
        "The ranked model", estimators.RankedKNN, ranked.trace_ranked, predictions.line
    ),
    "iol-gfmm": _network(
        "Improved online learning of a fuzzy min-max network",
        estimators.IOLGFMM,
        improved.trace_iol_gfmm,
    ),
    "eiol-gfmm": _network(
        "Improved online learning on mixed data",
        estimators.EIOLGFMM,
        mixed.trace_eiol_gfmm,
    ),
    "rfmnn": _network(
        "The refined fuzzy min-max network", estimators.RFMNN, refined.trace_rfmnn
    ),
    "random-hyperboxes": Model(
        "Random hyperboxes", estimators.RandomHyperboxes, ensemble.trace_ensemble
    ),
}
SELECTIONS = {
    "enn": Selection("Edited nearest neighbours", estimators.ENN, selectors.trace_enn),
    "gge": Selection("Gabriel graph editing", estimators.GGE, selectors.trace_gge),
    "rnge": Selection(
        "Relative neighbourhood editing", estimators.RNGE, selectors.trace_rnge
    ),
    "mseditb": Selection(
        "Maximum similarity editing", estimators.MSEditB, selectors.trace_mseditb
    ),
    "renn": Selection("Repeated editing", estimators.RENN, selectors.trace_renn),
    "all-knn": Selection(
        "Editing by all k-NN", estimators.AllKNN, selectors.trace_all_knn
    ),
    "cnn": Selection(
        "Condensed nearest neighbours", estimators.CNN, selectors.trace_cnn
    ),
    "snn": Selection(
        "Selective nearest neighbours", estimators.SNN, selectors.trace_snn
    ),
    "gcnn": Selection("Generalised condensing", estimators.GCNN, selectors.trace_gcnn),
    "genetic": Selection(
        "Genetic selection", estimators.GeneticSelector, selectors.trace_genetic
    ),
}
METHODS: dict[str, Model | Selection] = {**MODELS, **SELECTIONS}


def method_of(estimator: object) -> Model | Selection:
    """What is known of this estimator's class."""
    for method in METHODS.values():
        if isinstance(estimator, method.estimator):
            return method
    raise InputError(
        "this takes a classifier or a selector of reference.estimators, such as "
        f"OnlineGFMM(), and not {estimator!r}"
    )
