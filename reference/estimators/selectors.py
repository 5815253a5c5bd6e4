"""The Gamma paper's selectors, which choose the rows that a classifier will learn from.

An editor deletes rows that disagree with their neighbours, since those are likely to be
noise. A condenser keeps only as many rows as the nearest-neighbour rule needs. A row's
friends are the rows of its own class, and its enemies are the others.
"""

import copy
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from reference.common.accuracy import accuracy
from reference.common.aliases import Label, Number
from reference.common.checks import check_integer
from reference.common.decimals import exact, square_root
from reference.common.errors import InputError, owned_by
from reference.estimators import selector_reasons as reasons
from reference.estimators.base import seed_of
from reference.estimators.progress import counted
from reference.estimators.selector_base import Rows, Selector
from reference.estimators.selector_reasons import Explanations
from reference.gamma import condensing, cover, editing, genetic, graphs, shortcuts
from reference.gamma.shortcuts import editing as voting
from reference.gamma.shortcuts import neighbours
from reference.gamma.shortcuts.condensing import gcnn_steps
from reference.gamma.similarity import Matrix

Votes = Iterator[voting.Vote]

# The selectors that hold no matrix are limited only by their time.
_MAX_ROWS_WITHOUT_MATRIX = 20_000


@dataclass(kw_only=True, eq=False, repr=False)
class _NeighbourEditor(Selector):
    """An editor in which the `k` nearest rows vote, by a `rule`. See `ENN`."""

    max_rows: int = _MAX_ROWS_WITHOUT_MATRIX
    k: int = 3
    rule: str = "plurality"

    _is_editor = True
    _trials = (
        {"dissimilarity": "gbs"},
        *({"dissimilarity": "euclidean", "k": k} for k in (1, 2, 3, 4)),
    )

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return voting.kept(self._votes(self._search(rows), labels))

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        votes = self._votes(self._search(rows), labels)
        return reasons.explain_votes(votes, labels, self._has_rounds())

    @abstractmethod
    def _votes(self, search: neighbours.Search, labels: list[Label]) -> Votes:
        """Every vote that the editor takes."""

    def _has_rounds(self) -> bool:
        return False


@dataclass(kw_only=True, eq=False, repr=False)
class _GraphEditor(Selector):
    """An editor in which a row's neighbours in a graph vote, by a `rule`. See `ENN`."""

    rule: str = "majority"

    _is_editor = True

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return voting.kept(self._votes(rows, labels))

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return reasons.explain_votes(self._votes(rows, labels), labels)

    def _votes(self, rows: Rows, labels: list[Label]) -> Votes:
        for x, voters in enumerate(self._graph(rows)):
            yield voting.vote(1, x, voters, labels, self.rule)

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        return [*super()._trial_results(X, y, queries), self._graph(X)]

    @property
    def _graphs(self) -> Any:
        return graphs if self._is_literal else shortcuts.graphs

    @abstractmethod
    def _graph(self, rows: Rows) -> graphs.Graph:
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

    def _votes(self, search: neighbours.Search, labels: list[Label]) -> Votes:
        return voting.enn_votes(search, labels, self.k, self.rule)

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.enn(self._matrix(rows), labels, self.k, self.rule)


class RENN(_NeighbourEditor):
    """Repeated ENN: runs `ENN` again on the rows left, until it deletes no more.

    In each round the `k` nearest rows vote, by a `rule` that `ENN` explains.
    """

    def _votes(self, search: neighbours.Search, labels: list[Label]) -> Votes:
        return voting.renn_votes(search, labels, self.k, self.rule)

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.renn(self._matrix(rows), labels, self.k, self.rule)

    def _has_rounds(self) -> bool:
        return True


class AllKNN(_NeighbourEditor):
    """Keeps the rows that `ENN` keeps for every number of neighbours from 1 to `k`.

    Every vote is taken among all the rows, by a `rule` that `ENN` explains.
    """

    def _votes(self, search: neighbours.Search, labels: list[Label]) -> Votes:
        return voting.all_knn_votes(search, labels, self.k, self.rule)

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.all_knn(self._matrix(rows), labels, self.k, self.rule)

    def _has_rounds(self) -> bool:
        return self.k != 1


@dataclass(kw_only=True, eq=False, repr=False)
class GGE(_GraphEditor):
    """Gabriel graph editing: deletes each row that its Gabriel neighbours outvote.

    Draw the ball that has two rows at the ends of a diameter. They are Gabriel
    neighbours if no third row lies inside it. They vote by a `rule` that `ENN`
    explains.
    """

    max_rows: int = 2500  # with many features, its time grows as the cube

    def _graph(self, rows: Rows) -> graphs.Graph:
        form = self._graphs
        gabriel = form.gabriel_of_squares if self._is_euclidean() else form.gabriel
        return list(gabriel(self._matrix(rows)))

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        if self._is_euclidean():  # `gge` would square the squares
            return editing.edit(self._graph(rows), labels, self.rule)
        return editing.gge(self._matrix(rows), labels, self.rule)


class RNGE(_GraphEditor):
    """Deletes each row that its neighbours in the relative neighbourhood graph outvote.

    Two rows are neighbours in that graph unless some third row is nearer to each of
    them than they are to each other. They vote by a `rule` that `ENN` explains.
    """

    def _graph(self, rows: Rows) -> graphs.Graph:
        return list(self._graphs.relative_neighbourhood(self._matrix(rows)))

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.rnge(self._matrix(rows), labels, self.rule)


@dataclass(kw_only=True, eq=False, repr=False)
class MSEditB(_GraphEditor):
    """Deletes each row that its neighbours in the maximum similarity graph outvote.

    Those are the rows nearest to it, and the rows to which it is the nearest. They vote
    by a `rule` that `ENN` explains.
    """

    max_rows: int = _MAX_ROWS_WITHOUT_MATRIX

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return voting.mseditb(self._search(rows), labels, self.rule)

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        return editing.mseditb(self._matrix(rows), labels, self.rule)

    def _graph(self, rows: Rows) -> graphs.Graph:
        if self._is_literal:
            return graphs.both_ways(graphs.maximum_similarity(self._matrix(rows)))
        U = range(len(rows))
        return graphs.both_ways([list(near) for _, near in self._search(rows)(U, U, 1)])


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
        return reasons.explain_cnn(self._matrix(rows), labels, self.first_rows(labels))


@dataclass(kw_only=True, eq=False, repr=False)
class SNN(Selector):
    """Selective nearest neighbours: keeps the fewest rows that can stand for them all.

    Every row needs a kept row of its own class, perhaps itself, that is nearer to it
    than any row of another class. If rows of two classes are at dissimilarity 0, that
    is impossible, and `fit` raises an error. That is usual under GBS, and otherwise
    means that two equal rows have different labels.

    The search for the fewest rows can take very long. It stops with an error after
    `max_steps` steps.
    """

    max_steps: int = cover.MAX_STEPS

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        return condensing.snn(self._matrix(rows), labels, self.max_steps)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        D = self._matrix(rows)
        return reasons.explain_snn(D, labels, condensing.snn(D, labels, self.max_steps))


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

    _trials = ({"dissimilarity": "gbs"}, {"r": 0}, {"r": 0.9})

    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        rounds = gcnn_steps(self._matrix(rows), labels, self.r, self._is_euclidean())
        return sorted(x for done in rounds for x in done.added)

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        D = self._matrix(rows)
        if self._is_euclidean():
            D = in_units_of_delta(D, labels)
        return condensing.gcnn(D, labels, self.r)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        D = self._matrix(rows)
        rounds = gcnn_steps(D, labels, self.r, self._is_euclidean())
        return reasons.explain_gcnn(D, labels, rounds)


@dataclass(kw_only=True, eq=False, repr=False)
class GeneticSelector(Selector):
    """Searches for a good subset of the rows with a genetic algorithm.

    It starts from `population` random subsets, up to 10,000. In each of so many
    `generations`, up to 100,000, it crosses and mutates them, and keeps the fittest.
    `random_state` is the seed of its random choices, and None gives other choices each
    time.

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
        genetic.check_sizes(self.population, self.generations)
        if self.classifier is None:
            fitness = self._nearest_neighbour_fitness(rows, labels)
        else:
            self._refuse_beside(
                "classifier", "dissimilarity", "decimals", "levels", "ddof"
            )
            fitness = accuracy_of(self.classifier, rows, labels)
        steps = genetic.steps(
            len(rows), fitness, self.population, self.generations, seed
        )
        for generation in counted(steps, self.generations + 1, "generations"):
            best = generation.ranked[0]
        return genetic.kept_by(best)

    def _nearest_neighbour_fitness(self, rows: Rows, labels: list[Label]) -> Any:
        form = genetic if self._is_literal else shortcuts.condensing
        return form.nearest_neighbour_fitness(self._matrix(rows), labels)

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        # Both forms share the search itself, which would take long.
        self._is_literal = self.literal
        fitness = self._nearest_neighbour_fitness(X, y)
        return [fitness(list(range(0, len(X), step))) for step in (1, 2, 3, 4)]


def in_units_of_delta(squares: Matrix, labels: Sequence[Label]) -> Matrix:
    """The distances with these squares, divided by the least one between enemies, δ.

    Rounded roots would miss that 2√2 − √2 = √2. In these units such ties are exact.
    """
    U = range(len(squares))
    enemies = (squares[x][y] for x in U for y in U if labels[x] != labels[y])
    unit = exact(min(enemies, default=0) or 1)
    return [[square_root(exact(square) / unit) for square in row] for row in squares]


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
