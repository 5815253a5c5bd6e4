"""Ways to split a data set into learning and testing rows.

Each takes the labels and gives a list of splits. A `seed` fixes the shuffle, and
`seed=None` leaves the rows in their order.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from reference.common.aliases import Label
from reference.common.checks import check_integer, check_limit, check_share
from reference.common.classes import class_indices
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.inputs import as_labels, plain_parameter

# Each split lists every row. This allows leave-one-out on 5,000 rows, in about 1 GB.
MAX_INDICES = 25_000_000


@dataclass(frozen=True)
class Split:
    """The row indices of a learning set L and a testing set T, in ascending order.

    It unpacks as a pair, so a list of splits can be scikit-learn's `cv`.
    """

    learning: list[int]
    testing: list[int]

    def __iter__(self) -> Iterator[list[int]]:
        return iter((self.learning, self.testing))


def resubstitution(labels: Sequence[Label]) -> list[Split]:
    """Lernmatrix Section 2.2: resubstitution, which tests on the learning set itself.

    So D = L = T, and the score tends to overstate how well a classifier does on new
    data.

    >>> resubstitution("ab")
    [Split(learning=[0, 1], testing=[0, 1])]
    """
    labels = as_labels(labels)
    if len(labels) == 0:
        raise InputError("there are no rows")
    return [Split(list(range(len(labels))), list(range(len(labels))))]


def hold_out(
    labels: Sequence[Label], test_share: float = 0.3, seed: int | None = 0
) -> list[Split]:
    """Lernmatrix Section 2.1: hold-out, one partition into L and T.

    Lernmatrix Figure 1: a data set D is divided into L to learn from and T to test on.

    Decision: the paper gives no sizes. Each class gives `test_share` of its rows to T,
    rounded, but always keeps one to learn from.

    >>> hold_out("aaaabb", test_share=0.5, seed=None)
    [Split(learning=[2, 3, 5], testing=[0, 1, 4])]
    """
    labels, test_share = as_labels(labels), plain_parameter(test_share)
    check_share("test_share", test_share)
    testing = []
    for rows in _shuffled_classes(labels, _generator(seed)):
        testing += rows[: min(round(exact(test_share) * len(rows)), len(rows) - 1)]
    if not testing:
        raise InputError(f"the classes are too small to hold out {test_share} of each")
    return [_testing_on(testing, len(labels))]


def leave_one_out(
    labels: Sequence[Label], *, max_indices: int = MAX_INDICES
) -> list[Split]:
    """Lernmatrix Section 2.1: leave-one-out, where each row in turn is the whole of T.

    The splits list every row once for each round, and `max_indices` limits that total.

    Lernmatrix Figure 2: each round tests one pattern, and learns from all the others.

    >>> [split.learning for split in leave_one_out("aab")]
    [[1, 2], [0, 2], [0, 1]]
    """
    labels = as_labels(labels)
    if len(labels) < 2:
        raise InputError("leave-one-out needs at least 2 rows")
    return _testing_on_each([[i] for i in range(len(labels))], max_indices)


def stratified_k_fold(
    labels: Sequence[Label],
    folds: int = 5,
    seed: int | None = 0,
    *,
    max_indices: int = MAX_INDICES,
) -> list[Split]:
    """Lernmatrix Section 2.1: stratified k-fold cross-validation.

    Returns one split for each of the `folds`. `seed` fixes the shuffle, and None leaves
    the rows in their order. `max_indices` limits the number of rows times folds.

    Lernmatrix Figures 3, 4: the paper draws five folds of three classes. Each fold has
    its share of every class, and is tested in turn.

    Decision: the rows are dealt to the folds like cards, class after class. So the
    folds differ by one row at most, overall and in each class, even if a class has
    fewer rows than there are folds.

    >>> [split.testing for split in stratified_k_fold("aaaabb", folds=3, seed=None)]
    [[0, 3], [1, 4], [2, 5]]
    """
    parts = _deal(as_labels(labels), plain_parameter(folds), _generator(seed))
    return _testing_on_each(parts, max_indices)


def five_by_two(labels: Sequence[Label], seed: int = 0) -> list[Split]:
    """Lernmatrix Section 2.1: 5 × 2 cross-validation, two stratified folds five times.

    Lernmatrix Figure 5: each of five rounds halves the data, and tests on both halves.

    >>> splits = five_by_two("aaaabb")
    >>> len(splits), splits[0].testing == splits[1].learning
    (10, True)
    """
    if seed is None:
        raise InputError(
            "5 × 2 needs a `seed`: without shuffling, all five rounds would be the same"
        )
    labels, generator = as_labels(labels), _generator(seed)
    halves = (_deal(labels, 2, generator) for _ in range(5))
    return [_testing_on(half, len(labels)) for pair in halves for half in pair]


def _deal(
    labels: Sequence[Label], folds: int, generator: random.Random | None
) -> list[list[int]]:
    check_integer("folds", folds, 2)
    if folds > len(labels):
        raise InputError(f"{len(labels)} rows are too few for {folds} folds")
    deck = [i for rows in _shuffled_classes(labels, generator) for i in rows]
    return [deck[fold::folds] for fold in range(folds)]


def _testing_on_each(parts: list[list[int]], max_indices: int) -> list[Split]:
    size = sum(map(len, parts))
    check_limit(
        "max_indices",
        plain_parameter(max_indices),
        len(parts) * size,
        "rows times folds",
    )
    return [_testing_on(part, size) for part in parts]


def _generator(seed: int | None) -> random.Random | None:
    return None if seed is None else random.Random(plain_parameter(seed))


def _shuffled_classes(
    labels: Sequence[Label], generator: random.Random | None
) -> list[list[int]]:
    classes = list(class_indices(labels).values())
    if generator is not None:
        for rows in classes:
            generator.shuffle(rows)
    return classes


def _testing_on(rows: Iterable[int], size: int) -> Split:
    testing = set(rows)
    return Split([i for i in range(size) if i not in testing], sorted(testing))
