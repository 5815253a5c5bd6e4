"""A classifier for classes that have an order, by Bobrowski's ranked model."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar, Self

from reference.common.aliases import Label, Number
from reference.common.checks import (
    check_choice,
    check_features,
    check_integer,
    check_labels,
    check_limit,
    check_numbers,
)
from reference.common.errors import InputError
from reference.common.inputs import as_labels, as_rows, plain
from reference.common.wording import briefly, short
from reference.datasets import Dataset
from reference.datasets.cells import is_number, number
from reference.estimators import progress
from reference.estimators.base import Classifier
from reference.estimators.empty_rows import telling_rows
from reference.estimators.explanation import Explanation, shortened
from reference.estimators.forms import chosen_form
from reference.ranked import classifier, defaults, sequences, shortcuts
from reference.ranked.certificate import is_certified
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.equalization import Fill
from reference.ranked.relations import Pair
from reference.ranked.shortcuts.model import Model, within_reach


@dataclass(frozen=True, repr=False)
class RankedExplanation(Explanation):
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

    def _reason(self) -> str:
        where = f"place {short(self.place)}, nearest rows {briefly(self.nearest)}"
        votes = briefly(f"{count} for class {i}" for i, count in self.votes.items())
        return f"{where}; the votes are {votes}"

    def details(self, learning: Dataset) -> Iterator[str]:
        if self.missing:
            names = ", ".join(learning.feature_names[i] for i in self.missing)
            yield f"missing, so given the fill value: {names}"
        yield from shortened(
            f"row {j} is line {learning.lines[j]}: at {short(y_j)}, {learning.y[j]}"
            for j, y_j in zip(self.nearest, self.nearest_places, strict=True)
        )


@dataclass(kw_only=True, eq=False, repr=False)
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
    either has are used, and `fill` stands in for a missing value. It always stands in
    when a row is placed on the line.

    `fill` is one number, or one for each feature. The paper's is `fill=0`, which can
    lie far from all the measured values. So the default is "mean", each feature's mean
    in the learning rows. A learning row with nothing measured is then left out, and
    features that repeat each other share their weight evenly.

    `tie_rule` says which rows vote if several are as near as the k-th, which the paper
    leaves open: "all" of them, or only those learned "first". Of classes with equal
    votes, the one with the nearest row wins. If that ties too, it is the earlier class
    under "all", and the row learned first under "first".

    `max_pairs` is the most pairs of rows that `fit` accepts, and `max_features` the
    most features. Time and memory grow with both, so raise them only if you can wait. A
    fit within them can still be slow, if the values have many digits.

    After `fit`, `order_` lists the classes from first to last. `weights_` has the best
    weights, the paper's w*. `criterion_` is Φ*, the total by which the pairs still fall
    short of their margins. `fill_` has the value that stands in on each feature. All
    are exact fractions. `certificate_` has a multiplier for each pair, and together
    they prove that no weights do better.

    `preserved_` counts the `pairs`, how many are in the right order when compared as
    `equalized` rows, and how many are in the right order `on_line`. In `shares`, each
    class gets its share of the votes.

    >>> X, y = [[1, None], [2, 0], [4, 1], [None, 3]], ["low", "low", "mid", "high"]
    >>> model = RankedKNN(k=1, order="low,mid,high").fit(X, y)
    >>> model.predict([[0, 0], [None, 3]]), model.criterion_
    (['low', 'high'], Fraction(1, 1))
    """

    k: int = 5
    equalization: str = "intersection"
    order: Iterable[Label] | None = None
    fill: Fill | str = "mean"
    tie_rule: str = "all"
    max_pairs: int = 200_000
    max_features: int = 200
    literal: bool = False

    _accepts_missing = True
    _departures: ClassVar = {"fill": ("mean", 0), "tie_rule": ("all", "first")}
    _paper = "ranked"
    _trials = ({"k": 2, "fill": 0, "tie_rule": "first"}, {"equalization": "union"})
    _most_literal_rows = 200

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
        with chosen_form(self, len(rows)):
            self._solve(rows, labels, J, gamma, ranks=[0] * len(rows))
        self._record_fit(X, labels, len(rows[0]))
        return self

    def places(self, X: Any) -> list[Fraction]:
        """Each row's place on the line, by eq. (31)."""
        return [self._place(row) for row in self._queries(X)]

    def class_order(self, y: Any) -> list[Label]:
        """The classes of the labels y from first to last, as `fit` would take them."""
        classes = [label for label in dict.fromkeys(as_labels(y)) if label is not None]
        return _in_order(classes, self.order)

    @property
    def fill_(self) -> list[Fraction]:
        """The value that stands in for a missing one, on each feature."""
        return list(self._model.c)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on classes that have no order
        return tags

    def _rows_to_learn(self, rows: list[list[Any]]) -> list[int]:
        if self._fills_with_means():
            return telling_rows(rows)
        return super()._rows_to_learn(rows)

    def _fills_with_means(self) -> bool:
        return isinstance(self.fill, str) and self.fill == "mean"

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        self._check_job(rows, sequences.count_pairs(list(Counter(labels).values())))
        order, learned = self.class_order(labels), self._rows_to_learn(rows)
        pairs = sequences.ranked_pairs([labels[j] for j in learned], order)
        J = [(learned[j], learned[k]) for j, k in pairs]
        self._solve(rows, labels, J, None, ranks=list(map(order.index, labels)))
        self.order_ = order

    def _check_job(self, rows: list[list[Any]], pairs: int) -> None:
        width = check_features(check_numbers(rows, missing=True))
        check_integer("k", plain(self.k), 1)
        check_choice("tie_rule", self.tie_rule, ["all", "first"])
        check_limit("max_pairs", plain(self.max_pairs), pairs, "pairs of rows")
        check_limit("max_features", plain(self.max_features), width, "features")

    def _solve(
        self,
        rows: list[list[Any]],
        labels: list[Label],
        J: list[Pair],
        prices: list[Number] | None,
        ranks: list[int],
    ) -> None:
        if not (learned := set(self._rows_to_learn(rows))):
            raise InputError("no learning row has a measured value")
        problem = rows, J, self.equalization, self._fill(rows), prices
        if self._is_literal:
            model = _learn_literally(*problem)
        else:
            model = shortcuts.learn(*problem, progress.report)
            progress.report("")
        if self._fills_with_means():
            model = defaults.with_even_weights(model, rows)
        voting = [j for j in model.by_place if j in learned]
        self._model = replace(model, by_place=voting)
        self._labels, self._k = labels, plain(self.k)
        # The position of each learning row's class in the order, if all tied rows vote.
        self._ranks = ranks if self.tie_rule == "all" else None
        self.weights_ = list(self._model.solution.w)
        self.criterion_ = self._model.solution.minimum
        self.certificate_ = self._model.solution.alpha
        self.preserved_ = self._model.preserved

    def _fill(self, rows: list[list[Any]]) -> Any:
        if self._fills_with_means():
            return defaults.means(rows)
        if isinstance(self.fill, str):
            raise InputError(
                "`fill` must be mean, a number, or a number for each feature, not "
                f"{self.fill!r}"
            )
        fill = plain(self.fill)
        return _listed("fill", fill) if isinstance(fill, Iterable) else fill

    def _place(self, row: list[Any]) -> Fraction:
        return classifier.place(self._model.solution.w, row, self._model.c)

    @property
    def size_(self) -> int:
        """The number of rows whose places are stored."""
        return len(self._model.by_place)

    def _support(self, row: list[Any]) -> dict[Label, int]:
        return self._explain(row).votes

    def _winners(self, row: list[Any]) -> list[Label]:
        return self._explain(row).winners

    def _voters(self, y_0: Fraction) -> list[int]:
        """The learning rows that vote on a query at this place, the nearest first."""
        y, among = self._model.y, self._model.by_place
        if not self._is_literal:
            among = list(within_reach(self._model, y_0, self._k))
        if self._ranks is not None:
            distances = {j: abs(y[j] - y_0) for j in among}
            return defaults.voters(distances, self._k, self._ranks)
        among = sorted(among)
        nearest = classifier.nearest([y[j] for j in among], y_0, self._k)
        return [among[position] for position in nearest]

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        # Six short rows with these gaps have one minimiser, which both forms must find.
        rows = [row[:2] for row in X[:6]]
        rows[1][0] = rows[3][1] = None
        results = super()._trial_results(rows, y[:6], [[None, 4], [2, 4], [5, 1]])
        return [*results, self.weights_, self.criterion_, self.preserved_]

    def _explain(self, row: list[Any]) -> RankedExplanation:
        if not self._labels:
            raise InputError(
                "this model learned no labels, so it has only `places`; give y to "
                "fit_pairs"
            )
        y_0 = self._place(row)
        nearest = self._voters(y_0)
        votes = classifier.votes(self._labels, nearest)
        winners = classifier.winners(votes)
        missing = [i for i, value in enumerate(row) if value is None]
        places = [self._model.y[j] for j in nearest]
        return RankedExplanation(
            winners[0], winners, y_0, missing, nearest, places, votes
        )


def _learn_literally(
    x: list[list[Any]], J: list[Pair], equalization: str, fill: Fill, prices: Any
) -> Model:
    """The paper's model, with the order and the counts that the shortcut's has too."""
    model = classifier.learn(x, J, equalization, fill, prices)
    R = enlarged_vectors(x, J, equalization, fill)
    if J and not is_certified(model.solution, R, prices):
        raise InputError(
            "basis exchange has not found the minimum of the criterion (22). It works "
            "only with the penalty (21) and the sum (22) as the paper has them"
        )
    kept = classifier.preserved(model.solution.w, x, J, equalization, fill)
    by_place = sorted(range(len(x)), key=model.y.__getitem__)
    return Model(**vars(model), by_place=by_place, preserved=kept)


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
