"""A classifier for classes that have an order, by Bobrowski's ranked model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from reference.common.aliases import Label, Number
from reference.common.checks import (
    check_features,
    check_integer,
    check_labels,
    check_limit,
    check_numbers,
)
from reference.common.errors import InputError
from reference.common.inputs import as_labels, as_rows, plain
from reference.common.wording import briefly, by_name, short
from reference.datasets.cells import is_number, number
from reference.estimators.base import Classifier, summary
from reference.ranked import classifier, sequences, shortcuts
from reference.ranked.equalization import Fill
from reference.ranked.relations import Pair

__all__ = ["RankedExplanation", "RankedKNN"]


@dataclass(frozen=True, repr=False)
class RankedExplanation:
    """Why `RankedKNN` gave a row its `label`.

    `place` is where the row lies on the ranked line, the y of eq. (31). `missing` lists
    the columns that the row lacks, for which `fill` stood in.

    `nearest` lists the learning rows that lie closest to it on the line, counted from
    0, and `nearest_places` says where they lie. `votes` says how many of them belong to
    each class. The `winners` are the classes with the most votes, and `label` is the
    one of them that has the nearest row.
    """

    label: Label
    winners: list[Label]
    place: Fraction
    missing: list[int]
    nearest: list[int]
    nearest_places: list[Fraction]
    votes: dict[Label, int]

    def __repr__(self) -> str:
        where = f"place {short(self.place)}, nearest rows {briefly(self.nearest)}"
        return summary(self, f"{where}; the votes are {by_name(self.votes)}")


class RankedKNN(Classifier[RankedExplanation]):
    """Places each row on a line, and lets the `k` nearest learning rows on it vote.

    It is for classes that have an order, such as the stages of a disease, and its rows
    may have missing values. A row's place is a weighted sum of its features. Learning
    takes every pair of rows from different classes, and seeks weights that put the row
    of the later class farther along, by a margin of 1.

    `order` lists the classes from first to last, or is one text such as "low,mid,high".
    Without it the labels must be numbers, or texts that spell numbers, and the smallest
    comes first.

    `equalization` says how to compare two rows that lack different features. With
    "intersection" only the features that both have are used. With "union" those that
    either has are used, and `fill` stands in for a missing value. `fill` is one number,
    or one for each feature. It always stands in when a row is placed on the line.

    `max_pairs` is the most pairs of rows that `fit` accepts, and `max_features` the
    most features. Time and memory grow with both, so raise them only if you can wait.

    After `fit`, `order_` lists the classes from first to last. `weights_` has the best
    weights, the paper's w*. `criterion_` is Φ*, the total by which the pairs still fall
    short of their margins. Both are exact fractions. `certificate_` has a multiplier
    for each pair, and together they prove that no weights do better.

    `preserved_` counts the `pairs`, how many are in the right order when compared as
    `equalized` rows, and how many are in the right order `on_line`. In `shares`, each
    class gets its share of the k votes.

    >>> X, y = [[1, None], [2, 0], [4, 1], [None, 3]], ["low", "low", "mid", "high"]
    >>> model = RankedKNN(k=1, order="low,mid,high").fit(X, y)
    >>> model.predict([[0, 0], [None, 3]]), model.criterion_
    (['low', 'high'], Fraction(1, 1))
    """

    _accepts_missing = True

    def __init__(
        self,
        *,
        k: int = 5,
        equalization: str = "intersection",
        order: Iterable[Label] | None = None,
        fill: Fill = 0,
        max_pairs: int = 200_000,
        max_features: int = 200,
    ) -> None:
        self.k = k
        self.equalization = equalization
        self.order = order
        self.fill = fill
        self.max_pairs = max_pairs
        self.max_features = max_features

    def fit_pairs(
        self, X: Any, pairs: Any, y: Any = None, *, prices: Any = None
    ) -> Self:
        """Learn from pairs of rows, where (j, k) says that row k follows row j.

        `prices` has a number above 0 for each pair, which says how much that pair
        counts; by default all are 1. `order` is not used. The labels y serve only for
        the vote. Without them the model can give `places`, but it cannot `predict`.

        >>> model = RankedKNN().fit_pairs([[0], [4], [2]], [(0, 2), (2, 1)])
        >>> print(*model.places([[1], [6]]))
        1/2 3
        """
        rows, labels = as_rows(X), [] if y is None else as_labels(y)
        if y is not None:
            check_labels(labels, len(rows))
        listed = _listed("pairs", pairs)
        self._check_job(rows, len(listed))
        J = [tuple(_listed(f"pairs[{p}]", pair)) for p, pair in enumerate(listed)]
        gamma = None if prices is None else _listed("prices", prices)
        self._solve(rows, labels, J, gamma)
        self._record_fit(X, labels, len(rows[0]))
        return self

    def places(self, X: Any) -> list[Fraction]:
        """Each row's place on the line, by eq. (31)."""
        return [self._place(row) for row in self._queries(X)]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on classes that have no order
        return tags

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        sizes = Counter(labels)
        self._check_job(rows, sequences.count_pairs(list(sizes.values())))
        order = _in_order(list(sizes), self.order)
        self._solve(rows, labels, sequences.ranked_pairs(labels, order), None)
        self.order_ = order

    def _check_job(self, rows: list[list[Any]], pairs: int) -> None:
        width = check_features(check_numbers(rows, missing=True))
        check_integer("k", plain(self.k), 1)
        check_limit("max_pairs", plain(self.max_pairs), pairs, "pairs of rows")
        check_limit("max_features", plain(self.max_features), width, "features")

    def _solve(
        self,
        rows: list[list[Any]],
        labels: list[Label],
        J: list[Pair],
        prices: list[Number] | None,
    ) -> None:
        fill = plain(self.fill)
        if isinstance(fill, Iterable) and not isinstance(fill, str):
            fill = _listed("fill", fill)
        self._model = shortcuts.learn(rows, J, self.equalization, fill, prices)
        self._labels, self._k = labels, plain(self.k)
        self.weights_ = list(self._model.solution.w)
        self.criterion_ = self._model.solution.minimum
        self.certificate_ = self._model.solution.alpha
        self.preserved_ = self._model.preserved

    def _place(self, row: list[Any]) -> Fraction:
        return classifier.place(self._model.solution.w, row, self._model.c)

    @property
    def size_(self) -> int:
        """The number of rows whose places are stored."""
        return len(self._model.y)

    def _support(self, row: list[Any]) -> dict[Label, int]:
        return self._explain(row).votes

    def _winners(self, row: list[Any]) -> list[Label]:
        return self._explain(row).winners

    def _explain(self, row: list[Any]) -> RankedExplanation:
        if not self._labels:
            raise InputError(
                "this model learned no labels, so it has only `places`; give y to "
                "fit_pairs"
            )
        y_0 = self._place(row)
        nearest = shortcuts.nearest(self._model, y_0, self._k)
        votes = classifier.votes(self._labels, nearest)
        winners = classifier.winners(votes)
        missing = [i for i, value in enumerate(row) if value is None]
        places = [self._model.y[j] for j in nearest]
        return RankedExplanation(
            winners[0], winners, y_0, missing, nearest, places, votes
        )


def _listed(name: str, values: Any) -> list[Any]:
    """The entries of a parameter that must be a list, as plain Python values."""
    _check_list(name, values)
    return as_rows(values) if hasattr(values, "columns") else list(map(plain, values))


def _check_list(name: str, values: Any) -> None:
    if not isinstance(values, Iterable) or isinstance(values, str | Set | Mapping):
        raise InputError(f"`{name}` must be a list, not {type(values).__name__}")


def _in_order(classes: list[Label], order: Any) -> list[Label]:
    """The classes from first to last. `order` may also name some that are absent."""
    if order is None:
        meanings = (_meaning(c) if isinstance(c, str) else plain(c) for c in classes)
        entries = list(dict.fromkeys(meanings))
        if not all(isinstance(entry, Number) for entry in entries):
            raise InputError(
                "the labels are not all numbers, so `order` must list them from first "
                f"to last, as in `order={','.join(map(str, classes[:9]))!r}`"
            )
        entries.sort()
    elif isinstance(order, str):
        entries = [entry.strip() for entry in order.split(",") if entry.strip()]
    else:
        _check_list("order", order)
        entries = list(order)
    ranked: dict[int, Label] = {}
    for label in classes:
        rank = _rank(label, entries)
        if ranked.setdefault(rank, label) != label:
            raise InputError(
                f"the classes {ranked[rank]!r} and {label!r} have the same rank; spell "
                "them alike, or list both in `order`"
            )
    return [ranked[rank] for rank in sorted(ranked)]


def _rank(label: Label, entries: list[Any]) -> int:
    """The label's position in `order`, found as it is, by its text or by `_meaning`."""
    text, meaning = str(label), _meaning(str(label))
    ranks = (
        [i for i, entry in enumerate(entries) if entry == label]
        or [i for i, entry in enumerate(entries) if str(entry) == text]
        or [i for i, entry in enumerate(entries) if _meaning(str(entry)) == meaning]
    )
    if not ranks:
        raise InputError(f"the class {label!r} is not in `order`, {entries}")
    if len(ranks) > 1:
        raise InputError(f"`order` lists the class {label!r} more than once")
    return ranks[0]


def _meaning(text: str) -> Any:
    """The number that a text spells, or else the text in one letter case."""
    text = text.strip()
    return number(text) if is_number(text) else text.casefold()
