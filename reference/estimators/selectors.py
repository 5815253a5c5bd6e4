"""The Gamma paper's selectors, which choose the rows that a classifier will learn from.

An editor deletes rows that disagree with their neighbours, since those are likely to be
noise. A condenser keeps only as many rows as the nearest-neighbour rule needs. A row's
friends are the rows of its own class, and its enemies are the others.
"""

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
    """The base of all selectors, which also work in imbalanced-learn's `Pipeline`.

    `dissimilarity` says how unlike two rows are. The default, None, is the paper's
    Gamma Based Similarity (GBS): it counts the features on which the rows differ by
    more than that feature's standard deviation. "euclidean" is the usual distance,
    in floats. Or give your own function of two rows, which may then hold any
    values. It must return a number from 0 up, the same whichever row comes first.

    Three parameters are for GBS alone. `decimals` keeps only so many decimal places, of
    all features or of each. `levels` instead rounds each feature to so many evenly
    spaced values. The variance of N rows is divided by N - `ddof`, which is 0 or 1.

    `max_rows` is the most rows that the selector accepts. It compares every row with
    every other, so twice the rows take at least four times as long. Raise the limit if
    you can wait.

    After `fit`, `sample_indices_` lists the positions of the rows kept, in ascending
    order. A selector may delete a whole class, or even every row, and does not put any
    back. `lost_classes_` lists the classes of which no row is left.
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
        """Select, and return the rows and labels kept, in the types of X and y."""
        X, y = (list(part) if isinstance(part, Iterator) else part for part in (X, y))
        kept = self.fit(X, y).sample_indices_
        return take(X, kept), take(y, kept)

    def explain(self, X: Any, y: Any) -> Explanations:
        """For each of the rows X, say whether it stays, and which rows settled that.

        It needs no `fit` first, and leaves the selector as it is.
        """
        rows, labels = self._checked(X, y)
        with owned_by(self):
            return self.with_plain_params()._explain(rows, labels)

    def with_plain_params(self) -> Self:
        """A copy of the selector, with any NumPy parameter made a Python value."""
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
        """For each row, the rows that vote on it."""


class ENN(_NeighbourEditor):
    """Edited nearest neighbours: deletes each row that its nearest rows outvote.

    `k` is how many of the nearest rows vote. Any row as near as the k-th votes too.

    `rule` says when a row is outvoted. Under "any", one voter of another class is
    enough. Under "majority", the voters of other classes must outnumber those of its
    own. Under "plurality", a single other class must. `Selector` explains the other
    parameters.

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
    """Repeated ENN: runs `ENN` again on the rows left, until it deletes no more.

    In each round the `k` nearest rows vote, by a `rule` that `ENN` explains.
    """

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.renn(self._matrix(rows), labels, self.k, self.rule)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        rounds = editing.renn_steps(self._matrix(rows), labels, self.k, self.rule)
        return reasons.of_votes(rounds, labels)


class AllKNN(_NeighbourEditor):
    """Keeps the rows that `ENN` keeps for every number of neighbours from 1 to `k`.

    Every vote is taken among all the rows, by a `rule` that `ENN` explains.
    """

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.all_knn(self._matrix(rows), labels, self.k, self.rule)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        rounds = editing.all_knn_steps(self._matrix(rows), labels, self.k, self.rule)
        return reasons.of_votes(rounds, labels)


@dataclass(kw_only=True, eq=False, repr=False)
class GGE(_GraphEditor):
    """Gabriel graph editing: deletes each row that its Gabriel neighbours outvote.

    Draw the ball that has two rows at the ends of a diameter. They are Gabriel
    neighbours if no third row lies inside it. They vote by a `rule` that `ENN`
    explains.
    """

    max_rows: int = 2500  # with many features, its time grows as the cube

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return shortcuts.gge(self._matrix(rows), labels, self.rule)

    def _graph(self, D: Matrix) -> graphs.Graph:
        return shortcuts.gabriel(D)


class RNGE(_GraphEditor):
    """Deletes each row that its neighbours in the relative neighbourhood graph outvote.

    Two rows are neighbours in that graph unless some third row is nearer to each of
    them than they are to each other. They vote by a `rule` that `ENN` explains.
    """

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return shortcuts.rnge(self._matrix(rows), labels, self.rule)

    def _graph(self, D: Matrix) -> graphs.Graph:
        return shortcuts.relative_neighbourhood(D)


class MSEditB(_GraphEditor):
    """Deletes each row that its neighbours in the maximum similarity graph outvote.

    Those are the rows nearest to it, and the rows to which it is the nearest. They vote
    by a `rule` that `ENN` explains.
    """

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.mseditb(self._matrix(rows), labels, self.rule)

    def _graph(self, D: Matrix) -> graphs.Graph:
        return graphs.both_ways(graphs.maximum_similarity(D))


@dataclass(kw_only=True, eq=False, repr=False)
class CNN(Selector):
    """Condensed nearest neighbours: keeps a row if those kept so far misclassify it.

    A row is classified by the nearest row kept. The passes over the rows go on until
    one adds nothing.

    `start` lists the positions of the rows to begin with. By default it begins with a
    random row of each class. `random_state` is the seed of that choice, and None gives
    another choice each time.
    """

    start: Sequence[int] | None = None
    random_state: int | None = 0

    def first_rows(self, labels: Sequence[Label]) -> Sequence[int]:
        """The positions of the rows that it begins with, given all the labels."""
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
    """Selective nearest neighbours: keeps the fewest rows that can stand for them all.

    Every row needs a kept row of its own class, perhaps itself, that is nearer to it
    than any row of another class. If rows of two classes are at dissimilarity 0, that
    is impossible, and `fit` raises an error. This is usual under GBS, so choose another
    `dissimilarity`.

    The search for the fewest rows can take very long. It stops with an error after
    `max_steps` steps.
    """

    max_steps: int = cover.MAX_STEPS

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return condensing.snn(self._matrix(rows), labels, self.max_steps)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        D = self._matrix(rows)
        return reasons.of_snn(D, labels, condensing.snn(D, labels, self.max_steps))


@dataclass(kw_only=True, eq=False, repr=False)
class GCNN(Selector):
    """Generalised CNN: like `CNN`, but each row must be classified right by a margin.

    A row is left out only if the nearest kept row of its class is nearer than that of
    any other class by more than the margin. The margin is `r` times the least
    dissimilarity between rows of different classes. `r` is at least 0 and below 1, and
    a larger one tends to keep more rows.
    """

    max_rows: int = 2500  # its time grows as the cube
    r: Number = 0.5

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return shortcuts.gcnn(self._matrix(rows), labels, self.r)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return reasons.of_gcnn(self._matrix(rows), labels, self.r)


@dataclass(kw_only=True, eq=False, repr=False)
class GeneticSelector(Selector):
    """Searches for a good subset of the rows with a genetic algorithm.

    It starts from `population` random subsets. In each of so many `generations` it
    crosses and mutates them, and keeps the fittest. `random_state` is the seed of its
    random choices, and None gives other choices each time.

    A subset's fitness is the accuracy, on all the rows, of a copy of `classifier` that
    has learned from that subset. It is 0 if the copy cannot learn from it. Any object
    with `fit` and `predict` will do. By default each row is classified by the nearest
    other row in the subset.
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
    """A function that gives the classifier's accuracy once it has learned a subset."""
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
    """The seed that `random_state` means. As in scikit-learn, None draws a new one."""
    if random_state is None:
        return random.randrange(2**32)
    if hasattr(random_state, "randint"):  # a generator of NumPy's or Python's
        return int(random_state.randint(0, 2**31 - 1))
    check_integer("random_state", random_state, 0)
    return int(random_state)
