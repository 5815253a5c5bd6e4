r"""Beyond the paper: LM(τ[9]) is the nearest-neighbour rule under Manhattan distance.

Write e_f for the integer that codes feature f, and p for the bits in JM(x). Then (62)
needs no bits at all:

$$z_k^\omega = p - 2 \sum_f |e_f^k - e_f^\omega|$$

Proof: after Γ[9], z_k is p less twice the Hamming distance (see `alterations`), and the
Hamming distance between the Johnson-Möbius words of a and b is |a - b|.

So the maxima of z are the nearest learning patterns, and (65) settles ties among them.
`learn`, `sums`, `recall` and `classify` stand in for their namesakes in `classifier`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain
from operator import sub

from reference.common.aliases import Label, Row
from reference.common.checks import check_labels, check_numbers
from reference.common.decimals import exact
from reference.common.johnson_mobius import Scale, scale_of
from reference.common.lanes import Lanes
from reference.common.shortcuts import (
    quick_decimals,
    quick_integer,
    quick_integers,
    quick_ratio,
    ratios,
)
from reference.lernmatrix import classifier
from reference.lernmatrix.coding import clamp

# Wider lanes would give shorter shortlists, and take longer over it.
_STEPS_A_FEATURE = 1000


class Columns:
    r"""The Manhattan distances to all the patterns e at once.

    Each feature's column is one integer, with a lane for each pattern (see `lanes`).
    Lanes have no absolute value, but they do not need one:

    $$\sum_f |a_f - b_f| = 2 \sum_f \max(a_f - b_f, 0) - \sum_f a_f + \sum_f b_f$$

    Proof: if a ≥ b, a term on the right is 2(a - b) - a + b = a - b. If not, b - a.

    >>> columns = Columns([[0, 5], [2, 1], [4, 4]], p=9)
    >>> columns.lanes.unpack(columns.distances([3, 2]))
    (6, 2, 3)

    No distance is above p. Narrow lanes are quick, so they need not hold a large p.
    Then each integer is rounded down to a whole number of steps, and the distances are
    rough ones, in steps:

    >>> columns = Columns([[0], [40_005], [90_000]], p=90_000)
    >>> columns.step, columns.lanes.unpack(columns.distances([40_000]))
    (3, (13333, 2, 16667))
    """

    def __init__(self, e: Sequence[Sequence[int]], p: int) -> None:
        self.lanes = Lanes(len(e), largest=min(p, _STEPS_A_FEATURE * len(e[0])))
        self.step = p // self.lanes.top + 1
        self.columns = [
            self.lanes.pack(self._in_steps(column)) for column in zip(*e, strict=True)
        ]
        self.totals = sum(self.columns)

    def distances(self, e_omega: Sequence[int]) -> int:
        """In each pattern's lane, its distance from these integers, in steps."""
        b = self._in_steps(e_omega)
        excess = sum(map(self.lanes.excess, self.columns, b))
        return 2 * excess - self.totals + sum(b) * self.lanes.ones

    def _in_steps(self, integers: Sequence[int]) -> list[int]:
        return [e // self.step for e in integers]


@dataclass(frozen=True)
class Model:
    """What learning leaves: each pattern's integers `e`, in place of its row of bits.

    Recall reads the `columns`, which are packed when first needed.
    """

    scales: list[Scale]
    e: list[list[int]]
    labels: list[Label]
    class_sizes: dict[Label, int]

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.e, p=sum(scale.e_m for scale in self.scales))


def learn(
    x: Sequence[Row], labels: Sequence[Label], decimals: int | None = None
) -> Model:
    """The learning phase (58)-(61), stopping at the integers.

    >>> learn([[0.5, 1], [0.123456789012, 0]], ["a", "b"]).e
    [[376543210988, 1000000000000], [0, 0]]
    """
    check_labels(labels, len(x))
    n = check_numbers(x)
    values = ratios(chain.from_iterable(x))  # row after row
    if decimals is None:
        decimals = quick_decimals(values)
    scales = [scale_of([x_mu[f] for x_mu in x], decimals) for f in range(n)]
    columns = [quick_integers(values[f::n], scales[f]) for f in range(n)]
    e = [[column[k] for column in columns] for k in range(len(x))]
    return Model(scales, e, list(labels), dict(Counter(labels)))


def distances(model: Model, x_omega: Row) -> list[int]:
    """The Manhattan distance to each learning pattern, in integers.

    >>> distances(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    [3, 1, 1]
    """
    e_omega = _integers(x_omega, model.scales)
    return [_manhattan(e_k, e_omega) for e_k in model.e]


def sums(model: Model, x_omega: Row) -> list[int]:
    """z of (62), from the Manhattan distances.

    >>> sums(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    [-2, 2, 2]
    """
    p = sum(scale.e_m for scale in model.scales)
    return [p - 2 * distance for distance in distances(model, x_omega)]


def nearest(model: Model, x_omega: Row) -> list[int]:
    """The positions of the maxima of z, without computing all of z.

    The rough distances of `Columns` give a shortlist, and exact ones choose from it.

    Proof: rounding to steps changes each of the n differences by step - 1 at most. The
    nearest pattern may seem that much farther on every feature, and another that much
    nearer. So it is within twice that of the least rough distance.

    >>> nearest(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    [1, 2]
    """
    e_omega = _integers(x_omega, model.scales)
    shortlist = _shortlist(model, e_omega)
    return _least({k: _manhattan(model.e[k], e_omega) for k in shortlist})


def recall(model: Model, x_omega: Row) -> dict[Label, Fraction]:
    """E_i of (65), the nearest patterns of a class over its size.

    >>> recall(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    {'a': Fraction(1, 2), 'b': Fraction(1, 1)}
    """
    return weighted_expressions(model, nearest(model, x_omega))


def weighted_expressions(model: Model, marked: Iterable[int]) -> dict[Label, Fraction]:
    """E_i of (65), from the positions of the nearest patterns.

    >>> weighted_expressions(learn([[0], [2], [4]], ["a", "a", "b"]), marked=[1])
    {'a': Fraction(1, 2), 'b': Fraction(0, 1)}
    """
    counts = Counter(model.labels[k] for k in marked)
    return {i: Fraction(counts[i], size) for i, size in model.class_sizes.items()}


def nearest_uncut(model: Model, x_omega: Row) -> list[int]:
    """The `nearest` patterns, if no digit of x_omega is cut.

    Proof: cutting moves the query by less than 1 on each of n features, and so each
    distance by less than n. Only patterns within 2n of the least can become nearest.

    >>> model = learn([[0], [1]], ["a", "b"])
    >>> nearest(model, [0.999]), nearest_uncut(model, [0.999])
    ([0], [1])
    """
    if not _loses_digits(x_omega, model.scales):
        return nearest(model, x_omega)
    e_omega = _integers(x_omega, model.scales)
    shortlist = _shortlist(model, e_omega, slack=2 * len(e_omega))
    return _least(uncut_distances(model, x_omega, shortlist))


def uncut_distances(
    model: Model, x_omega: Row, among: Iterable[int]
) -> dict[int, Fraction]:
    """The distances to some patterns, with no digit of x_omega cut.

    Proof: a finer code multiplies every integer of the model by the same number of
    `parts`. We divide the distances by it again, so that they are in the model's units.

    >>> uncut_distances(learn([[0], [1]], ["a", "b"]), [0.75], among=[0, 1])
    {0: Fraction(3, 4), 1: Fraction(1, 4)}
    """
    check_numbers([x_omega], width=len(model.scales))
    b = [
        min(max((exact(value) - scale.minimum) * 10**scale.decimals, 0), scale.e_m)
        for value, scale in zip(x_omega, model.scales, strict=True)
    ]
    parts = math.lcm(*(b_f.denominator for b_f in b))
    e_omega = [int(b_f * parts) for b_f in b]
    return {
        k: Fraction(_manhattan([e_f * parts for e_f in model.e[k]], e_omega), parts)
        for k in among
    }


def classify(model: Model, x_omega: Row) -> Label:
    """The class that LM(τ[9]) assigns, the first learned if some tie.

    >>> classify(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    'b'
    """
    return classifier.winners(recall(model, x_omega))[0]


def _integers(x: Row, scales: Sequence[Scale]) -> list[int]:
    check_numbers([x], width=len(scales))
    e = map(quick_integer, x, scales)
    return list(map(clamp, e, scales))


def _loses_digits(x: Row, scales: Sequence[Scale]) -> bool:
    power = 10 ** scales[0].decimals
    return any(n * power % d for n, d in map(quick_ratio, x))


def _shortlist(model: Model, e_omega: list[int], slack: int = 0) -> list[int]:
    """At least the patterns whose distance is within `slack` of the least."""
    lanes, step = model.columns.lanes, model.columns.step
    rough = model.columns.distances(e_omega)
    doubt = 2 * len(e_omega) * (step - 1) + slack
    return lanes.up_to(rough, min(lanes.unpack(rough)) + doubt // step)


def _least(distances: Mapping[int, int | Fraction]) -> list[int]:
    least = min(distances.values())
    return [k for k in distances if distances[k] == least]


def _manhattan(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(map(abs, map(sub, a, b)))
