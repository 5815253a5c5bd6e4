"""Beyond the paper: R̂ held as differences of a few points, in integers.

By (18), r̂_jk = x̂_k - x̂_j, and x̂_j depends on object k only through the features that
k has. So the pairs share their ends: the paper's 28,769 pairs have about a thousand.
One product for each end then gives w·r̂ for every pair by a subtraction.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import mul, sub
from statistics import median_low

from reference.common.aliases import Row
from reference.common.checks import check_choice, check_numbers
from reference.common.decimals import exact
from reference.ranked.equalization import EQUALIZATIONS, Fill, equalized, fill_values
from reference.ranked.line import Vector
from reference.ranked.relations import Object, Pair, check_pairs, reduced


@dataclass(frozen=True)
class Differences:
    """If `ends[p]` is (j, k), r_pi is `(points[k][i] - points[j][i]) / units[i]`."""

    points: list[list[int]]
    ends: list[Pair]
    units: list[int]


def from_vectors(R: Sequence[Row]) -> Differences:
    """Any set R, as its vectors' differences from the origin.

    >>> from_vectors([[0.5, 1], [2, -1]])
    Differences(points=[[0, 0], [1, 1], [4, -1]], ends=[(0, 1), (0, 2)], units=[2, 1])
    """
    n = check_numbers(R) if R else 0
    columns = [integers(exact(r[i]) for r in R) for i in range(n)]
    rows = [[column[p] for column, _ in columns] for p in range(len(R))]
    return _from_origin(rows, [unit for _, unit in columns])


def from_objects(
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
) -> Differences:
    """The set R̂ of (17), without building its vectors.

    Union is intersection on the filled objects, since a feature that both lack gives
    c_i - c_i = 0. And intersection ignores a shift, so each feature's median is taken
    off, which saves the floats' digits.

    >>> objects = [[5, None], [6, None], [7, 1], [8, 2]]
    >>> R = from_objects(objects, [(0, 2), (1, 3), (0, 3)])
    >>> print(*vector(R, 2))
    3 0
    """
    check_choice("equalization", equalization, EQUALIZATIONS)
    n = check_numbers(x, missing=True)
    check_pairs(J, len(x))
    c = fill_values(n, fill)
    objects = [reduced(x_j) for x_j in x]
    if equalization == "union":
        objects = [equalized(x_j, range(n), c) for x_j in objects]
    rows, units = _centred_integers(objects, n)

    # A set of features is the bits of an integer, and an end is an object on a set.
    I = [sum(1 << i for i in x_j) for x_j in objects]
    numbers: dict[tuple[int, int], int] = {}

    def end(j: int, I_jk: int) -> int:
        return numbers.setdefault((j, I_jk), len(numbers))

    def cut(row: Iterable[int], I_jk: int) -> list[int]:
        return [value if I_jk >> i & 1 else 0 for i, value in enumerate(row)]

    ends = [(end(j, I[j] & I[k]), end(k, I[j] & I[k])) for j, k in J]
    if len(numbers) > len(J):  # scattered gaps: the pairs share too little
        vectors = [cut(map(sub, rows[k], rows[j]), I[j] & I[k]) for j, k in J]
        return _from_origin(vectors, units)
    return Differences([cut(rows[j], I_jk) for j, I_jk in numbers], ends, units)


def integers(values: Iterable[Fraction]) -> tuple[list[int], int]:
    """Fractions as numerators over their least common denominator.

    >>> integers([Fraction(1, 2), Fraction(-2, 3)])
    ([3, -4], 6)
    """
    ratios = [value.as_integer_ratio() for value in values]
    common = math.lcm(*{denominator for _, denominator in ratios})
    return [a * (common // b) for a, b in ratios], common


def vector(R: Differences, p: int) -> Vector:
    """The one vector r_p.

    >>> print(*vector(from_vectors([[0.5, 1], [2, -1]]), 0))
    1/2 1
    """
    j, k = R.ends[p]
    return list(map(Fraction, map(sub, R.points[k], R.points[j]), R.units))


def products(R: Differences, v: Vector) -> tuple[list[int], int]:
    """v·r_p for every p, as numerators over one denominator.

    >>> products(from_vectors([[0.5, 1], [2, -1]]), [Fraction(1), Fraction(3)])
    ([7, -2], 2)
    """
    scaled, common = integers(v_i / u for v_i, u in zip(v, R.units, strict=True))
    y = [sum(map(mul, scaled, point)) for point in R.points]
    return [y[k] - y[j] for j, k in R.ends], common


def combination(R: Differences, factors: Mapping[int, Fraction]) -> Vector:
    """The sum of `factors[p]` × r_p, gathered point by point.

    >>> R = from_vectors([[0.5, 1], [2, -1]])
    >>> print(*combination(R, {0: 2, 1: Fraction(1, 3)}))
    5/3 5/3
    """
    scaled, common = integers(factors.values())
    net: dict[int, int] = defaultdict(int)
    for p, factor in zip(factors, scaled, strict=True):
        j, k = R.ends[p]
        net[j] -= factor
        net[k] += factor
    points = [R.points[j] for j in net]
    return [
        Fraction(sum(map(mul, net.values(), column)), common * unit)
        for unit, *column in zip(R.units, *points, strict=True)
    ]


def _from_origin(vectors: list[list[int]], units: list[int]) -> Differences:
    ends = [(0, p + 1) for p in range(len(vectors))]
    return Differences([[0] * len(units), *vectors], ends, units)


def _centred_integers(
    objects: Sequence[Mapping[int, Fraction]], n: int
) -> tuple[list[list[int]], list[int]]:
    rows, units = [[0] * n for _ in objects], []
    for i in range(n):
        measured = [j for j, x_j in enumerate(objects) if i in x_j]
        column, unit = integers(objects[j][i] for j in measured)
        centre = median_low(column or [0])
        for j, value in zip(measured, column, strict=True):
            rows[j][i] = value - centre
        units.append(unit)
    return rows, units
