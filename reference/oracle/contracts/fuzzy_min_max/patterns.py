"""The rows of the fuzzy min-max cases, and the extras that may be added to them.

Small cases lie on a coarse grid, where ties are many and nothing is rounded. Larger
ones lie on a decimal or a fine grid, and lose the rows that meet a tie.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from operator import sub
from random import Random
from typing import Any

from reference.estimators.fuzzy_min_max import units
from reference.fuzzy_min_max.boxes import Box, check_patterns
from reference.oracle.contract import Case, Extra, Generators, extra_parameter
from reference.oracle.parameters import (
    Parameter,
    for_each_feature,
    number,
    on_the_grid,
    one_of,
    with_params,
)
from reference.oracle.sizes import Sizes, edge_position
from reference.oracle.tables import Rows, few_distinct_rows, few_rows, grid, whole_rows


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


def as_case(X: list[list[Any]], y: list[Any]) -> Case:
    return {"X": X, "y": y, "params": {}}


def few_points(rng: Random) -> Case:
    """A small case, as yet without its parameters."""
    width = rng.randint(1, 3)
    if rng.random() < 0.6:
        return as_case(*few_rows(rng, [grid(0, 1, rng.choice([4, 8, 16]))] * width))
    return as_case(*few_distinct_rows(rng, grid(0, 1, 16), width))


def many_points(rng: Random, sizes: Sizes) -> Case:
    """Points in the unit cube.

    If many features varied freely, no two points would fit in one box. So a few do, and
    the others are constant, or vary a little, or repeat a free one.
    """
    n = sizes.features
    free = sorted({n - 1, *(edge_position(rng, n) for _ in range(2))})
    free = list(range(n)) if n <= rng.choice([3, 8]) else free
    parts = rng.choice([2**20, 2**34, 3**22])
    if sizes.is_middling and rng.random() < 0.5:
        parts = rng.choice([20, 100, 100, 1000, 10_000])
    parts = 2**10 if sizes.single_precision else parts
    table = replace(sizes, features=len(free), magnitude=parts, queries=1)
    rows, y, _ = whole_rows(rng, table)
    style = rng.choice(["constant", "narrow", "repeated"])
    centres = rng.choices(grid(0, 1, 16)[:-1], k=n)
    X = []
    for row in ([unit / parts for unit in row] for row in rows):
        if style == "narrow":
            x = [centre + rng.randrange(16) / 2**10 for centre in centres]
        else:
            x = row[:1] * n if style == "repeated" else centres[:]
        for j, x_j in zip(free, row, strict=True):
            x[j] = x_j
        X.append(x)
    return as_case(X, y)


def case_from_rows(rows: Rows) -> Case:
    """A user's rows, with each feature mapped to [0, 1] unless they all lie there."""
    if all(value is None or 0 <= value <= 1 for row in rows.X for value in row):
        return as_case(rows.X, rows.y)
    patterns = units.as_patterns(rows.X, rows.y)
    ranges = units.ranges_of(patterns)
    scaled = (units.scaled(X, ranges) for X in patterns)
    sides = (zip(X.v, X.w, strict=True) for X in scaled)
    X = [[float(v) if v == w else None for v, w in row] for row in sides]
    return as_case(X, rows.y)


def draw_theta(
    rng: Random, case: Case, sizes: Sizes, size: Callable[[list[float]], float] = max
) -> float:
    """A θ on the rows' own grid, which gives about as many boxes as are asked for.

    `size` gives the size of a box, as θ bounds it, from the lengths of its sides.
    """
    if sizes.is_small:
        return rng.choice([1, 0.5, rng.randint(0, 8) / 8, rng.randint(0, 16) / 16])
    if not case["X"][0] or (sizes.is_middling and rng.random() < 0.25):
        return float(number(0, 1, usual=0.25)(rng, case, sizes))
    rows = case["X"][:2000]  # a missing value or an interval will count as 0
    points = [[x if isinstance(x, int | float) else 0 for x in row] for row in rows]
    radii = []
    for centre in rng.choices(points, k=3):
        apart = sorted({size(list(map(abs, map(sub, centre, x)))) for x in points})
        radii.append(apart[min(len(apart) // sizes.boxes + 1, len(apart) - 1)])
    return min(1, on_the_grid(2 * sorted(radii)[1], case))


def draw_gamma(rng: Random, case: Case, sizes: Sizes) -> Any:
    """On a large case γ stays near 1, since our shortcuts are slow at its edges."""
    gamma = number(0, 8, 1) if sizes.is_middling else one_of(1, 1, 2, 0.5)
    return gamma(rng, case, sizes) if rng.random() < 0.7 else 1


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
    share = rng.choice([0.1, 0.4, 0.7, 0.9])
    return case | {"y": [None if rng.random() < share else c for c in case["y"]]}


def _with_batches(rng: Random, case: Case, sizes: Sizes) -> Case:
    if "theta_min" in case["params"]:  # an adaptive θ needs all the rows at once
        return case
    rows = len(case["y"])
    ends = [edge_position(rng, rows) for _ in range(rng.randint(1, 6))]
    return case | {"batches": _lengths(ends, rows)}


def _lengths(ends: Sequence[int], rows: int) -> list[int]:
    cuts = sorted({0, rows, *(end for end in ends if end < rows)})
    return [end - start for start, end in pairwise(cuts)]


def _with_falling_theta(rng: Random, case: Case, sizes: Sizes) -> Case:
    if len(case["y"]) * len(case["X"][0]) > 400:  # each pass takes as long again
        return case
    theta, phi = case["params"]["theta"], rng.choice([0.5, 0.75, 0.875])
    theta_min = theta * phi ** rng.randint(1, 4) * rng.choice([1, 1.125]) or 0.125
    case = {key: case[key] for key in case if key != "batches"}
    return with_params(case, theta_min=min(1, theta_min), phi=phi)


def online_cost(s: Sizes, boxes_per_row: float = 0) -> float:
    boxes = s.boxes + s.rows * boxes_per_row
    scored = min(boxes, 12 + boxes / 40 + s.k + s.features)
    for_a_row = 60 + scored * (6 + s.features / 2) + 16 * s.features
    return (s.rows + s.queries / 2) * for_a_row


PARAMETERS = {
    "theta": Parameter(draw_theta, usual=0.26),
    "gamma": Parameter(draw_gamma, usual=1),
}
COMMON_EXTRAS = {
    "predict": Extra(_with_queries, keys=["queries"], axis="queries"),
    "gammas": Extra(extra_parameter("gamma", for_each_feature(draw_gamma)).add),
}
INCOMPLETE = {
    "missing": Extra(_with_missing),
    "intervals": Extra(_with_intervals),
    "unlabelled": Extra(_with_unlabelled),
}
BATCHES = {"batches": Extra(_with_batches, keys=["batches"])}
ADAPTIVE = {"adaptive": Extra(_with_falling_theta, keys=["theta_min", "phi"])}
# A learner's own generators replace some of these parts.
GENERATORS = Generators(
    few_points,
    many_points,
    axes=["rows", "features", "classes", "boxes"],
    cost=online_cost,
    parameters=PARAMETERS,
    case_from_rows=case_from_rows,
    update=with_fitted_batches,
    extras=COMMON_EXTRAS | BATCHES,
)
