"""Random tables of labelled rows, of which most contracts make their cases.

A table of independent random numbers would hide most faults, since a wrong neighbour
or a lost feature seldom changes its answer. So many rows are twins of others: they
differ by a unit or two in one feature, and often in their label. And many queries are
copies of the rows at which a block or a buffer is likely to end.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Any, NamedTuple, TypeVar

from reference.common.decimals import decimals_needed

Value = TypeVar("Value")

# A double holds 15 digits. That leaves room for a query with one more than the rows.
LARGEST = 10**13
# Doubles hold the squared distances exactly, if the values span no more than this.
EUCLIDEAN_SPAN = 2**20


@dataclass(frozen=True)
class Sizes:
    """How large a case is to be, and of what kind.

    A value is a whole number of units, and a unit is 10 ** -`digits`. The values of a
    feature span `magnitude` units, and none is more than `bound` units from 0. With
    `duplicates` most rows are equal, and most are of one class. With `near_ties` most
    rows are twins. Under `single_precision` all values are exact in singles.
    """

    rows: int = 8
    queries: int = 4
    features: int = 3
    classes: int = 3
    boxes: int = 4
    k: int = 3
    magnitude: int = 6
    digits: int = 0
    duplicates: bool = False
    near_ties: bool = False
    bound: int = LARGEST
    single_precision: bool = False


class Rows(NamedTuple):
    """Rows to learn, their labels, and rows to classify."""

    X: list[list[Any]]
    y: list[Any]
    queries: list[list[Any]]


def grid(least: int, most: int, parts: int = 1) -> list[Any]:
    """The numbers from `least` to `most`, in steps of 1 / `parts`.

    >>> grid(0, 1, 4)
    [0.0, 0.25, 0.5, 0.75, 1.0]
    """
    steps = range(least * parts, most * parts + 1)
    return [step if parts == 1 else step / parts for step in steps]


def few_rows(
    rng: Random, columns: Sequence[Sequence[Value]], most: int = 8
) -> tuple[list[list[Value]], list[int]]:
    """Up to `most` rows with values from these columns, and labels from 1 to 3."""
    count = max(rng.randint(1, most), rng.randint(1, most))
    X = [[rng.choice(column) for column in columns] for _ in range(count)]
    return X, rng.choices(range(1, rng.choice([3, 4])), k=count)


def few_distinct_rows(
    rng: Random, values: Sequence[Value], width: int
) -> tuple[list[list[Value]], list[int]]:
    """Rows of two classes, with no value twice in a feature, so that few tie."""
    count = rng.randint(4, 8)
    columns = [rng.sample(values, count) for _ in range(width)]
    return list(map(list, zip(*columns, strict=True))), rng.choices([1, 2], k=count)


def some_of(rng: Random, **choices: Sequence[Any]) -> dict[str, Any]:
    """About half of these parameters, each with one of its values."""
    return {name: rng.choice(of) for name, of in choices.items() if rng.random() < 0.5}


def with_params(case: dict[str, Any], **params: Any) -> dict[str, Any]:
    """A copy of a case with these parameters too."""
    return case | {"params": case["params"] | params}


def edge_position(rng: Random, count: int) -> int:
    """A random index below `count`: often the first, the last, or at a power of two."""
    power = 1 << rng.randint(count.bit_length() // 2, count.bit_length() - 1)
    places = [-1, -1, 0, power - 1, power, rng.randrange(count), rng.randrange(count)]
    return rng.choice(places) % count


def decimal_rows(rng: Random, sizes: Sizes) -> Rows:
    """A table of decimal numbers, which may be negative or far from 0."""
    X, y, queries = whole_rows(rng, sizes)
    span, far = sizes.magnitude, rng.choice([2**24, 2**31, 10**10])
    offsets = [0, 0, -span // 2, -span, rng.randint(-span, span), far, -far]
    offset = rng.choice([o for o in offsets if max(-o, o + span) <= sizes.bound])

    def value(units: float) -> float:
        units = max(-sizes.bound, min(units + offset, sizes.bound))
        return units / 10**sizes.digits if sizes.digits else units

    X, queries = ([list(map(value, row)) for row in rows] for rows in (X, queries))
    return Rows(X, y, queries)


def euclidean_rows(rng: Random, sizes: Sizes) -> Rows:
    """Whole numbers or quarters, so that equal distances are equal in every program."""
    span = min(sizes.magnitude, EUCLIDEAN_SPAN)
    X, y, _ = decimal_rows(rng, replace(sizes, magnitude=span, digits=0, queries=1))
    if sizes.digits and sizes.bound == LARGEST:
        X = [[value / 4 for value in row] for row in X]
    return Rows(X, y, [])


def in_whole_numbers(X: list[list[Any]]) -> list[list[Any]]:
    """Decimals times the power of ten that makes them whole, unless they are too long.

    >>> in_whole_numbers([[0.1, 2], [0.25, 3]])
    [[10, 200], [25, 300]]
    """
    unit = 10 ** decimals_needed(value for value in set(chain(*X)) if value % 1)
    if unit > EUCLIDEAN_SPAN:
        return X
    return [[round(value * unit) for value in row] for row in X]


def whole_rows(rng: Random, sizes: Sizes) -> Rows:
    """A table in units from 0 to the magnitude. A query may lie outside that range."""
    X = _rows(rng, sizes)
    y = labels_for(rng, X, sizes)
    if rng.random() < (0.85 if sizes.classes > 32 else 0.2):  # as in many real files
        order = sorted(range(len(y)), key=y.__getitem__)
        X, y = [X[i] for i in order], [y[i] for i in order]
    # The last row gets a twin whose label would equal its own if the top bit were lost.
    lower = y[-1] - 2 ** ((y[-1] - 1).bit_length() - 1)
    twin = y.index(lower) if lower in y else 0
    X[twin] = _twin(rng, X[-1], sizes)
    return Rows(X, y, _queries(rng, X, [X[-1][:], X[twin][:]], sizes))


def labels_for(rng: Random, X: Sequence[Sequence[Any]], sizes: Sizes) -> list[int]:
    """Labels that follow one feature, with little or much noise. Every class occurs."""
    classes = rng.sample(range(1, sizes.classes + 1), sizes.classes)
    if sizes.duplicates or rng.random() < 0.15:
        y = [classes[0]] * len(X)
        noise = rng.choice([0.04, 0.04, 0.5]) if len(X) > 200 else 0.3
    else:
        j, y = rng.choice([0, -1]), [0] * len(X)
        for rank, i in enumerate(sorted(range(len(X)), key=lambda i: X[i][j])):
            y[i] = classes[rank * len(classes) // len(X)]
        noise = rng.choice([0.05, 0.3, 0.6, 1])
    shares = [1 / rank for rank in range(1, len(classes) + 1)]
    others = rng.choices(classes, rng.choice([None, shares]), k=len(y))
    y = [
        other if rng.random() < noise else c for c, other in zip(y, others, strict=True)
    ]
    while len(classes) <= len(y) and (absent := sorted({*classes} - {*y})):
        for i, label in zip(
            rng.sample(range(len(y)), len(absent)), absent, strict=True
        ):
            y[i] = label
    if sizes.classes > 4:  # the last row is always queried, so it gets the top label
        commonest = Counter(y).most_common(1)[0][0]
        i = y.index(commonest if len(y) > len(classes) else max(y))
        y[i], y[-1] = y[-1], max(y)
    return y


def _rows(rng: Random, sizes: Sizes) -> list[list[int]]:
    copies, originals = (0.85, rng.randint(1, 4)) if sizes.duplicates else (0.03, None)
    twins = 0.7 if sizes.near_ties else 0.15
    X: list[list[int]] = []
    while len(X) < sizes.rows:
        if len(X) > 1 and rng.random() < copies:
            X.append(X[rng.randrange(min(originals or len(X), len(X)))][:])
        elif X and rng.random() < twins:
            X.append(_twin(rng, rng.choice(X), sizes))
        else:
            X.append(_fresh(rng, sizes))
    # The two corners set the range, and are as far apart as two rows can be.
    for end in 0, sizes.magnitude:
        if rng.random() < 0.7:
            X[edge_position(rng, len(X))] = [end] * sizes.features
    return X


def _fresh(rng: Random, sizes: Sizes) -> list[int]:
    return rng.choices(range(sizes.magnitude + 1), k=sizes.features)


def _twin(rng: Random, row: list[int], sizes: Sizes) -> list[int]:
    twin, j = row[:], edge_position(rng, len(row))
    twin[j] = min(abs(row[j] + rng.choice([-2, -1, 1, 2])), sizes.magnitude)
    return twin


def _queries(
    rng: Random, X: list[list[int]], queries: list[list[int]], sizes: Sizes
) -> list[list[int]]:
    # Far enough to wrap round in a type that is just wide enough for the rows.
    reach = sizes.magnitude * rng.choice([1, 1, 300 if len(X) < 100 else 3])
    while len(queries) < sizes.queries:
        query, other = X[edge_position(rng, len(X))][:], rng.choice(X)
        kinds = "copy", "copy", "twin", "midpoint", "fresh", "outside", "again"
        match rng.choice(kinds):
            case "again":  # nearly the last query, to catch a faulty cache
                query = queries[-1][:]
                query[rng.randrange(len(query))] -= 1
            case "twin":
                query = _twin(rng, query, sizes)
            case "midpoint":
                query = [(a + b) // 2 for a, b in zip(query, other, strict=True)]
            case "fresh":
                query = _fresh(rng, sizes)
            case "outside":
                beyond = rng.choice([1, rng.randint(1, reach)])
                j = edge_position(rng, len(query))
                query[j] = rng.choice([-beyond, sizes.magnitude + beyond])
        queries.append(query)
    return queries[: sizes.queries][::-1]
