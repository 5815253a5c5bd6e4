"""The rows of the fuzzy min-max cases, and the extras that may be added to them.

Small cases lie on a coarse grid, where ties are many and nothing is rounded. Large ones
lie on a fine grid, where ties are so few that their rows can be removed.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from operator import sub
from random import Random
from typing import Any

from reference.estimators.fuzzy_min_max import units
from reference.fuzzy_min_max.boxes import Box, check_patterns
from reference.oracle.contract import Case, Extra
from reference.oracle.tables import (
    Rows,
    Sizes,
    edge_position,
    few_distinct_rows,
    few_rows,
    grid,
    whole_rows,
    with_params,
)


def as_patterns(
    rows: list[list[Any]], labels: Sequence[Any] | None = None
) -> list[Box]:
    """Rows of a case, whose cells may be null or intervals."""
    patterns = units.as_patterns(rows, [None] * len(rows) if labels is None else labels)
    check_patterns(patterns)
    return patterns


def is_small(case: Case) -> bool:
    """Whether the literal forms are quick on the case."""
    return len(case["X"]) <= 8 and len(case["X"][0]) <= 8


def with_fitted_batches(case: Case) -> Case:
    """The case, with any `batches` cut down to the rows that it has left."""
    if "batches" not in case:
        return case
    ends = list(accumulate(case["batches"][:-1]))
    return case | {"batches": _lengths(ends, len(case["y"]))}


def few_points(rng: Random, **params: Sequence[Any]) -> Case:
    """A small case, with one of the values of each of these parameters."""
    width = rng.randint(1, 3)
    if rng.random() < 0.5:
        X, y = few_rows(rng, [grid(0, 1, rng.choice([4, 8]))] * width)
    else:
        X, y = few_distinct_rows(rng, grid(0, 1, 16), width)
    thetas = [1, 1, 0.5, 0.5, 0.25, 0.75, 0.375, 0.125, 0]
    choices: dict[str, Sequence[Any]] = params | {"theta": thetas, "gamma": [1, 2, 4]}
    return {"X": X, "y": y, "params": {p: rng.choice(of) for p, of in choices.items()}}


def many_points(rng: Random, sizes: Sizes) -> Rows:
    """Points in the unit cube.

    If many features varied freely, no two points would fit in one box. So a few do, and
    the others are constant, or vary a little, or repeat a free one.
    """
    n = sizes.features
    free = sorted({n - 1, *(edge_position(rng, n) for _ in range(2))})
    free = list(range(n)) if n <= rng.choice([3, 8]) else free
    parts = 2**10 if sizes.single_precision else rng.choice([2**20, 2**34, 3**22])
    table = replace(sizes, features=len(free), magnitude=parts, queries=1)
    rows, y, _ = whole_rows(rng, table)
    is_coarse = sizes.near_ties and parts > 2**20 and sizes.boxes < 50

    def value(unit: int) -> float:
        if is_coarse:  # sides then differ from θ by less than 32-bit floats can show
            return min(1, round(unit / parts * 16) / 16 + unit % 61 / 2**36)
        return unit / parts

    style = rng.choice(["constant", "narrow", "repeated"])
    centres = rng.choices(grid(0, 1, 16)[:-1], k=n)
    X = []
    for row in ([value(unit) for unit in row] for row in rows):
        if style == "narrow":
            x = [centre + rng.randrange(16) / 2**10 for centre in centres]
        else:
            x = row[:1] * n if style == "repeated" else centres[:]
        for j, x_j in zip(free, row, strict=True):
            x[j] = x_j
        X.append(x)
    return Rows(X, y, [])


def in_the_cube(rows: Rows) -> Rows:
    """A user's rows, with each feature mapped to [0, 1] unless they all lie there."""
    if all(value is None or 0 <= value <= 1 for row in rows.X for value in row):
        return rows
    patterns = units.as_patterns(rows.X, rows.y)
    ranges = units.ranges_of(patterns)
    scaled = (units.scaled(X, ranges) for X in patterns)
    sides = (zip(X.v, X.w, strict=True) for X in scaled)
    X = [[float(v) if v == w else None for v, w in row] for row in sides]
    return Rows(X, rows.y, [])


def case_from_rows(
    rng: Random, rows: Rows, sizes: Sizes, size: Callable[[list[float]], float] = max
) -> Case:
    """A case whose θ gives about as many boxes as are asked for.

    `size` gives the size of a box, as θ bounds it, from the lengths of its sides.
    """
    rows = in_the_cube(rows)
    points = [[x_j or 0 for x_j in x] for x in rows.X[:2000]]
    radii = []
    for centre in rng.choices(points, k=3):
        apart = sorted({size(list(map(abs, map(sub, centre, x)))) for x in points})
        radii.append(apart[min(len(apart) // sizes.boxes + 1, len(apart) - 1)])
    theta = min(1, round(2 * sorted(radii)[1] * 2**16) / 2**16)
    params = {"theta": theta, "gamma": rng.choice([1, 1, 2, 4, 0.5])}
    return {"X": rows.X, "y": rows.y, "params": params}


def large_case(
    rng: Random,
    sizes: Sizes,
    from_rows: Callable[[Random, Rows, Sizes], Case] = case_from_rows,
) -> Case:
    """A large case. In some, θ is a decimal and the first two rows are that far apart.

    In doubles, w - v ≤ θ may then hold where w ≤ v + θ does not, or the reverse.
    """
    case = from_rows(rng, many_points(rng, sizes), sizes)
    if sizes.single_precision or sizes.boxes > 50 or rng.random() < 0.7:
        return case
    hundredths = min(max(1, round(case["params"]["theta"] * 100)), 90)
    v, j = rng.randint(0, 100 - hundredths), edge_position(rng, sizes.features)
    x, ends = case["X"][0], rng.sample([v, v + hundredths], 2)
    X = [[*x[:j], end / 100, *x[j + 1 :]] for end in ends] + case["X"][2:]
    y = [case["y"][1], *case["y"][1:]]
    return with_params(case | {"X": X, "y": y}, theta=hundredths / 100)


def queries_near(rng: Random, X: list[list[Any]], sizes: Sizes) -> list[list[Any]]:
    """Copies of rows, with some values moved halfway to another row, or at random."""
    nudge = 2**-32 if len(X) > 8 and not sizes.single_precision else 2**-5
    queries = []
    for _ in range(sizes.queries):
        query, other = X[edge_position(rng, len(X))][:], rng.choice(X)
        moved = {edge_position(rng, len(query)) for _ in range(rng.randint(0, 3))}
        for j in range(len(query)) if rng.random() < 0.3 else moved:
            a, b = query[j], other[j]
            if isinstance(a, int | float) and isinstance(b, int | float):
                anywhere = rng.randint(0, 32) / 32 if j in moved else b
                near = min(1, abs(a + rng.choice([-nudge, nudge])))
                query[j] = rng.choice([(a + b) / 2, (a + b) / 2, anywhere, near])
        queries.append(query)
    return queries


def _with_queries(rng: Random, case: Case, sizes: Sizes) -> Case:
    return case | {"queries": queries_near(rng, case["X"], sizes)}


def _with_gammas(rng: Random, case: Case, sizes: Sizes) -> Case:
    return with_params(case, gamma=rng.choices([0.5, 1, 2, 4], k=len(case["X"][0])))


def _with_cells(rng: Random, case: Case, changed: Callable[[Any], Any]) -> Case:
    """The case with some cells of its rows and queries changed. No row loses all."""
    share = rng.choice([0.3] if is_small(case) else [0.01, 0.05, 0.2])

    def with_some(row: list[Any]) -> list[Any]:
        new = [changed(cell) if rng.random() < share else cell for cell in row]
        return new if any(cell is not None for cell in new) else row

    keys = case.keys() & {"X", "queries"}
    return case | {key: list(map(with_some, case[key])) for key in sorted(keys)}


def _with_missing(rng: Random, case: Case, sizes: Sizes) -> Case:
    return _with_cells(rng, case, lambda cell: None)


def _with_intervals(rng: Random, case: Case, sizes: Sizes) -> Case:
    widest = int(case["params"]["theta"] * 1.2 * 2**10) + 1
    most, parts = (4, 8) if is_small(case) else (widest, 2**10)

    def widened(cell: Any) -> Any:
        if not isinstance(cell, int | float):
            return cell
        width = rng.randint(0, most) / parts
        return rng.choice([[cell, min(1, cell + width)], [max(0, cell - width), cell]])

    return _with_cells(rng, case, widened)


def _with_unlabelled(rng: Random, case: Case, sizes: Sizes) -> Case:
    share = rng.choice([0.1, 0.4, 0.6, 0.9])
    return case | {"y": [None if rng.random() < share else c for c in case["y"]]}


def _with_batches(rng: Random, case: Case, sizes: Sizes) -> Case:
    rows = len(case["y"])
    ends = [edge_position(rng, rows) for _ in range(rng.randint(1, 6))]
    return case | {"batches": _lengths(ends, rows)}


def _lengths(ends: Sequence[int], rows: int) -> list[int]:
    cuts = sorted({0, rows, *(end for end in ends if end < rows)})
    return [end - start for start, end in pairwise(cuts)]


def _with_falling_theta(rng: Random, case: Case, sizes: Sizes) -> Case:
    if len(case["y"]) * len(case["X"][0]) > 1500:  # each pass takes as long again
        return case
    theta, phi = case["params"]["theta"], rng.choice([0.5, 0.75, 0.875])
    theta_min = theta * phi ** rng.randint(1, 4) * rng.choice([1, 1.125]) or 0.125
    case = {key: case[key] for key in case if key != "batches"}
    return with_params(case, theta_min=min(1, theta_min), phi=phi)


COMMON_EXTRAS = {
    "predict": Extra(
        "the case has `queries`, and the answer gains `labels`. A query gets the label "
        "of any labelled box in which its membership is highest, by the membership "
        "function that the network learns with",
        _with_queries,
        keys=["queries"],
        axis="queries",
    ),
    "gammas": Extra(
        "`params.gamma` is a list, with a γ for each feature", _with_gammas
    ),
}
INCOMPLETE = {
    "missing": Extra(
        "a cell of a row or a query may be null. Its side is then inside out, with v = "
        "1 and w = 0, and so is that of a box until it takes in a value there. "
        "Memberships and similarities leave out a feature on which either side is "
        "inside out, and a box with such a side overlaps no other",
        _with_missing,
    ),
    "intervals": Extra(
        "a cell of a row or a query may be [low, high], which are its v and w",
        _with_intervals,
    ),
    "unlabelled": Extra(
        "a label may be null, and so may that of a box. Such a row or box can join any "
        "other, and the result has whichever label there is. For overlap, null counts "
        "as a class of its own. In online learning, an unlabelled box is tested "
        "against all the others, and a labelled row inside it still makes it grow, to "
        "take the label",
        _with_unlabelled,
    ),
}
BATCHES = {
    "batches": Extra(
        "`batches` lists the sizes of successive `partial_fit` calls, which must end "
        "with the boxes of one pass over all the rows",
        _with_batches,
        keys=["batches"],
    )
}
ADAPTIVE = {
    "adaptive": Extra(
        "`params` has `theta_min` and `phi`. After a pass, if some labelled row is "
        "predicted wrongly, θ is multiplied by `phi`, and if none is, learning ends. "
        "Unless it is then below `theta_min`, another pass goes on from the same boxes",
        _with_falling_theta,
    )
}
