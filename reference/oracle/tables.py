"""Random tables of labelled rows, of which most contracts make their cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any, NamedTuple, TypeVar

from reference.common.decimals import decimals_needed
from reference.oracle.rewrites import Draft
from reference.oracle.sizes import LARGEST, Sizes, edge_position

Value = TypeVar("Value")

# Doubles hold the squared distances exactly, if the values span no more than this.
EUCLIDEAN_SPAN = 2**20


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
    return X, rng.choices(rng.choice([[1, 2], [1, 2, 3], [1, 1, 1, 1, 2]]), k=count)


def few_distinct_rows(
    rng: Random, values: Sequence[Value], width: int
) -> tuple[list[list[Value]], list[int]]:
    """Rows of two classes, with no value twice in a feature, so that few tie."""
    count = rng.randint(4, 8)
    columns = [rng.sample(values, count) for _ in range(width)]
    return list(map(list, zip(*columns, strict=True))), rng.choices([1, 2], k=count)


def decimal_rows(rng: Random, sizes: Sizes) -> Rows:
    """Decimals, which may be negative or far from 0. A query may have a digit more."""
    X, y, queries = whole_rows(rng, sizes)
    if sizes.bound == LARGEST and rng.random() < 0.4:
        for query in queries:
            query[rng.randrange(len(query))] += rng.choice([0, -0.1, 0.1, 0.5, 0.9])
    span, far = sizes.magnitude, rng.choice([2**24, 2**31, 10**10])
    offsets = [0, 0, -span // 2, -span, rng.randint(-span, span), far, -far]
    offset = rng.choice([o for o in offsets if max(-o, o + span) <= sizes.bound])
    offset -= offset % 10 if sizes.digits else 0  # a last digit of 0 stays so

    def value(units: float) -> float:
        units = max(-sizes.bound, min(units + offset, sizes.bound))
        tenths = round(units * 10)
        return tenths / 10 ** (sizes.digits + 1) if sizes.digits or units % 1 else units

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
    X = [_fresh(rng, sizes) for _ in range(sizes.rows)]
    draft = Draft(rng, sizes, X, labels_for(rng, X, sizes))
    draft.rewrite()
    return Rows(draft.X, draft.y, _queries(draft))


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
    if sizes.classes > 4:  # the last row is often queried, so it gets the top label
        commonest = Counter(y).most_common(1)[0][0]
        i = y.index(commonest if len(y) > len(classes) else max(y))
        y[i], y[-1] = y[-1], max(y)
    return y


def _fresh(rng: Random, sizes: Sizes) -> list[int]:
    return rng.choices(range(sizes.magnitude + 1), k=sizes.features)


def _queries(draft: Draft) -> list[list[int]]:
    """Many are copies of the rows at which a block or a buffer is likely to end."""
    rng, sizes, X, queries = draft.rng, draft.sizes, draft.X, draft.queries
    # Far enough to wrap round in a type that is just wide enough for the rows.
    reach = sizes.magnitude * rng.choice([1, 1, 300 if len(X) < 100 else 3])
    while len(queries) < sizes.queries:
        query, other = X[edge_position(rng, len(X))][:], rng.choice(X)
        kinds = "copy", "copy", "twin", "midpoint", "fresh", "outside", "again"
        match rng.choice(kinds):
            case "again" if queries:  # nearly the last query, to catch a faulty cache
                query = queries[-1][:]
                query[rng.randrange(len(query))] -= 1
            case "twin":
                query = draft.twin(query)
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
