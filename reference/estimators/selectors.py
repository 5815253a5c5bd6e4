"""The instance-selection methods of the Gamma paper, behind `fit_resample`."""

import copy
import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any, Self

from reference.common.accuracy import accuracy
from reference.common.aliases import Label, Number
from reference.common.checks import (
    check_features,
    check_integer,
    check_labels,
    check_limit,
    check_number,
    check_numbers,
    check_width,
)
from reference.common.errors import InputError, owned_by
from reference.common.inputs import as_labels, as_rows, plain_parameter, take
from reference.estimators import selector_reasons as reasons
from reference.estimators.base import Estimator
from reference.estimators.selector_reasons import Explanations
from reference.gamma import condensing, cover, editing, genetic, graphs, shortcuts
from reference.gamma.coding import Decimals, coded
from reference.gamma.similarity import Matrix, dissimilarities

__all__ = [
    "CNN",
    "ENN",
    "GCNN",
    "GGE",
    "RENN",
    "RNGE",
    "SNN",
    "AllKNN",
    "GeneticSelector",
    "MSEditB",
    "Selector",
]

Rows = list[list[Any]]
Dissimilarity = Callable[[list[Any], list[Any]], Number]


@dataclass(kw_only=True, eq=False, repr=False)
class Selector(Estimator, ABC):
    """What all selectors share. They work as steps of imbalanced-learn's `Pipeline`.

    Rows are compared by GBS, coded by `decimals` or `levels` as in `GammaClassifier`,
    with N - `ddof` as the divisor of σ². `dissimilarity` replaces GBS: "euclidean",
    which is in floats, or a symmetric function of two rows, which may then hold any
    values. Every pair is compared, so more than `max_rows` rows are refused.

    Afterwards `sample_indices_` lists the rows kept, in ascending order, and
    `lost_classes_` the labels of which none was kept. Neither loss is repaired.
    """

    dissimilarity: Dissimilarity | str | None = None
    decimals: Decimals = None
    levels: int | None = None
    ddof: int = 1
    max_rows: int = 5000

    def fit(self, X: Any, y: Any) -> Self:
        """Choose among the rows X with labels y, forgetting any earlier choice."""
        rows, labels = self._checked(X, y)
        with owned_by(self):
            self.sample_indices_ = self.with_plain_params()._select(rows, labels)
        left = {labels[k] for k in self.sample_indices_}
        self.lost_classes_ = [i for i in dict.fromkeys(labels) if i not in left]
        return self

    def fit_resample(self, X: Any, y: Any) -> tuple[Any, Any]:
        """The rows and labels kept; arrays, frames and tuples stay what they are."""
        X, y = (list(part) if isinstance(part, Iterator) else part for part in (X, y))
        kept = self.fit(X, y).sample_indices_
        return take(X, kept), take(y, kept)

    def explain(self, X: Any, y: Any) -> Explanations:
        """For each of the rows X, whether it stays, and which rows settled that.

        It needs no `fit` first, and leaves the selector as it is.
        """
        rows, labels = self._checked(X, y)
        with owned_by(self):
            return self.with_plain_params()._explain(rows, labels)

    def with_plain_params(self) -> Self:
        """A copy whose parameters are built-in values, where some may be NumPy's."""
        return type(self)(
            **{n: plain_parameter(v) for n, v in self.get_params().items()}
        )

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.estimator_type = "sampler"
        tags.target_tags.required = True
        return tags

    def __repr__(self) -> str:
        """The name, and only those parameters that are not the defaults."""
        defaults = type(self)().get_params()
        params = (
            f"{name}={value!r}"
            for name, value in self.get_params().items()
            if repr(value) != repr(defaults[name])
        )
        return f"{type(self).__name__}({', '.join(params)})"

    def _checked(self, X: Any, y: Any) -> tuple[Rows, list[Label]]:
        rows, labels = as_rows(X), as_labels(y)
        check_features(check_width(rows))
        check_labels(labels, len(rows))
        with owned_by(self):
            check_limit("max_rows", plain_parameter(self.max_rows), len(rows), "rows")
        return rows, labels

    def _matrix(self, rows: Rows) -> Matrix:
        d = self.dissimilarity
        if d is None:
            e = coded(rows, self.decimals, self.levels)
            return shortcuts.gbs_dissimilarities(e, self.ddof)
        self._refuse_beside("dissimilarity", "decimals", "levels", "ddof")
        if d == "euclidean":
            check_numbers(rows)
            return dissimilarities(rows, partial(_checked, math.dist))
        if not callable(d):
            raise InputError(
                "`dissimilarity` must be None (for GBS), euclidean or a function of "
                f"two rows, not {d!r}"
            )
        return dissimilarities(rows, partial(_checked, d))

    def _refuse_beside(self, given: str, *unused: str) -> None:
        for name in unused:
            if getattr(self, name) != getattr(Selector, name):
                raise InputError(f"`{name}` has no effect when `{given}` is set")

    @abstractmethod
    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        """The indices to keep, in ascending order."""

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return reasons.of_subset(self._select(rows, labels), labels)


@dataclass(kw_only=True, eq=False, repr=False)
class _NeighbourEditor(Selector):
    k: int = 3
    rule: str = "plurality"


@dataclass(kw_only=True, eq=False, repr=False)
class _GraphEditor(Selector):
    rule: str = "majority"

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return _one_vote(self._graph(self._matrix(rows)), labels, self.rule)

    @abstractmethod
    def _graph(self, D: Matrix) -> graphs.Graph:
        """Who votes on whom."""


class ENN(_NeighbourEditor):
    """Deletes each row that its `k` nearest others, with their ties, outvote.

    `rule` says what outvotes a row: "any" enemy, a "majority" of enemies, or a
    "plurality", one other class that outnumbers its friends.

    >>> X = [[0], [1], [2], [3], [20], [21], [22]]
    >>> ENN().fit_resample(X, ["a", "a", "b", "a", "b", "b", "b"])
    ([[0], [1], [3], [20], [21], [22]], ['a', 'a', 'a', 'b', 'b', 'b'])
    """

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.enn(self._matrix(rows), labels, self.k, self.rule)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        graph = graphs.nearest_neighbours(self._matrix(rows), self.k)
        return _one_vote(graph, labels, self.rule)


class RENN(_NeighbourEditor):
    """Repeats `ENN` until it deletes nothing."""

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.renn(self._matrix(rows), labels, self.k, self.rule)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        rounds = editing.renn_steps(self._matrix(rows), labels, self.k, self.rule)
        return reasons.of_votes(rounds, labels)


class AllKNN(_NeighbourEditor):
    """Keeps the rows that `ENN` keeps for every number of neighbours from 1 to `k`."""

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.all_knn(self._matrix(rows), labels, self.k, self.rule)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        rounds = editing.all_knn_steps(self._matrix(rows), labels, self.k, self.rule)
        return reasons.of_votes(rounds, labels)


@dataclass(kw_only=True, eq=False, repr=False)
class GGE(_GraphEditor):
    """Deletes each row that its Gabriel neighbours outvote, by a `rule` of `ENN`."""

    max_rows: int = 2500  # with many features, its time grows as the cube

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return shortcuts.gge(self._matrix(rows), labels, self.rule)

    def _graph(self, D: Matrix) -> graphs.Graph:
        return shortcuts.gabriel(D)


class RNGE(_GraphEditor):
    """Deletes each row that its relative neighbours outvote, by a `rule` of `ENN`."""

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return shortcuts.rnge(self._matrix(rows), labels, self.rule)

    def _graph(self, D: Matrix) -> graphs.Graph:
        return shortcuts.relative_neighbourhood(D)


class MSEditB(_GraphEditor):
    """Deletes each row outvoted by its nearest rows and those it is the nearest of."""

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.mseditb(self._matrix(rows), labels, self.rule)

    def _graph(self, D: Matrix) -> graphs.Graph:
        return graphs.both_ways(graphs.maximum_similarity(D))


@dataclass(kw_only=True, eq=False, repr=False)
class CNN(Selector):
    """Keeps each row that 1-NN on the rows kept so far gets wrong.

    It begins with the indices in `start`, or else with a random row of each class.
    """

    start: Sequence[int] | None = None
    random_state: int | None = 0

    def first_rows(self, labels: Sequence[Label]) -> Sequence[int]:
        """The rows that it begins with, for rows with these labels."""
        seed = seed_of(self.random_state)
        start = self.start
        if start is None:
            start = condensing.one_of_each_class(labels, seed)
        if not isinstance(start, Sequence):
            raise InputError(f"`start` must list rows, as in [0, 5], not {start!r}")
        for s in start:
            check_integer("start", s, 0, len(labels) - 1)
        return start

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        start = self.first_rows(labels)
        return condensing.cnn(self._matrix(rows), labels, start)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return reasons.of_cnn(self._matrix(rows), labels, self.first_rows(labels))


@dataclass(kw_only=True, eq=False, repr=False)
class SNN(Selector):
    """Keeps the fewest rows that leave each row a friend nearer than any enemy.

    It refuses if there are none such, as is usual under GBS, or if the search for the
    fewest passes `max_steps`.
    """

    max_steps: int = cover.MAX_STEPS

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return condensing.snn(self._matrix(rows), labels, self.max_steps)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        D = self._matrix(rows)
        return reasons.of_snn(D, labels, condensing.snn(D, labels, self.max_steps))


@dataclass(kw_only=True, eq=False, repr=False)
class GCNN(Selector):
    """Like `CNN`, but a friend must win by `r` times the least gap between classes."""

    max_rows: int = 2500  # its time grows as the cube
    r: Number = 0.5

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return shortcuts.gcnn(self._matrix(rows), labels, self.r)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return reasons.of_gcnn(self._matrix(rows), labels, self.r)


@dataclass(kw_only=True, eq=False, repr=False)
class GeneticSelector(Selector):
    """Evolves a `population` of subsets for so many `generations`, and keeps the best.

    A subset's fitness is the accuracy, on all the rows, of a copy of `classifier` that
    learned from it, or 0 if it cannot. Anything with `fit` and `predict` will do. The
    default is 1-NN under the dissimilarity, with no row as its own neighbour.
    """

    classifier: Any = None
    population: int = 20
    generations: int = 50
    random_state: int | None = 0

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        seed = seed_of(self.random_state)
        if self.classifier is None:
            fitness = shortcuts.nearest_neighbour_fitness(self._matrix(rows), labels)
        else:
            self._refuse_beside(
                "classifier", "dissimilarity", "decimals", "levels", "ddof"
            )
            fitness = accuracy_of(self.classifier, rows, labels)
        return genetic.evolve(
            len(rows), fitness, self.population, self.generations, seed
        )


def _one_vote(graph: graphs.Graph, labels: list[Label], rule: str) -> Explanations:
    return reasons.of_votes(
        [editing.vote(dict(enumerate(graph)), labels, rule)], labels
    )


def accuracy_of(classifier: Any, rows: Rows, labels: list[Label]) -> genetic.Fitness:
    """The fitness of a subset: how well the classifier does once it has learned it."""
    if isinstance(classifier, type) or not hasattr(classifier, "predict"):
        raise InputError(
            f"`classifier` must be an object with fit and predict, not {classifier!r}"
        )
    # Bad rows and parameters fail here, so a later refusal is the subset's fault.
    with owned_by(classifier):
        copy.deepcopy(classifier).fit(rows, labels)

    def fitness(S: list[int]) -> Fraction:
        model = copy.deepcopy(classifier)
        try:
            model.fit([rows[k] for k in S], [labels[k] for k in S])
            predicted = model.predict(rows)
        except ValueError:
            return Fraction(0)
        return accuracy(labels, predicted)

    return fitness


def _checked(d: Dissimilarity, a: list[Any], b: list[Any]) -> float | Fraction:
    value = plain_parameter(d(a, b))
    check_number("dissimilarity(a, b)", value, 0)
    return Fraction(value) if isinstance(value, Decimal) else value


def seed_of(random_state: Any) -> int:
    """As in scikit-learn, None asks for another seed each time."""
    if random_state is None:
        return random.randrange(2**32)
    if hasattr(random_state, "randint"):  # a generator of NumPy's or Python's
        return int(random_state.randint(0, 2**31 - 1))
    check_integer("random_state", random_state, 0)
    return int(random_state)
