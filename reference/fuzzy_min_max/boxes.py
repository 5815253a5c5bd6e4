"""Hyperboxes, and the input patterns, which have the same shape."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Label
from reference.common.checks import check_features, check_width
from reference.common.errors import InputError

Real = float | Fraction


@dataclass(frozen=True)
class Box:
    """Gabrys and Bargiela Eq. (2): a hyperbox from corner V to corner W.

    `v` holds the minimum on each feature, and `w` the maximum. The interval from `v[j]`
    to `w[j]` is the box's side on axis j. An input [Xˡ, Xᵘ] is kept as a box too. A box
    prints as its sides and its label, with `?` for what is unknown.

    >>> print(Box((0.1, 0.2), (0.3, 0.2), "a"), Box((0.5, 1), (0.5, 0)))
    [0.1, 0.3]×[0.2, 0.2]:a [0.5, 0.5]×?:?
    """

    v: tuple[Real, ...]
    w: tuple[Real, ...]
    label: Label = None

    def __str__(self) -> str:
        sides = (
            f"[{float(v):g}, {float(w):g}]" if v <= w else "?"
            for v, w in zip(self.v, self.w, strict=True)
        )
        return f"{'×'.join(sides)}:{'?' if self.label is None else self.label}"


def interval(
    lower: Sequence[Real | None], upper: Sequence[Real | None], label: Label = None
) -> Box:
    r"""Section II-A: an input pattern, with a lower and an upper bound on each feature.

    $$\{ X = [X^l, X^u],\ c_X \}$$

    Gabrys and Bargiela Eq. (1): this pair of the bounds and the class.

    >>> print(interval([0.1, 0.5], [0.2, 0.5], "a"))
    [0.1, 0.2]×[0.5, 0.5]:a

    Reconstructed: a missing feature gets the lower bound 1 and the upper bound 0, so
    that it never makes a box grow. We call such a side inside out. The articles and
    our copy of the study are silent; this is hyperbox-brain's way.

    >>> interval([0.1, None], [0.2, None])
    Box(v=(0.1, 1), w=(0.2, 0), label=None)
    """
    if len(lower) != len(upper):
        raise InputError(
            f"there are {len(lower)} lower bounds but {len(upper)} upper bounds"
        )
    v: list[Real] = []
    w: list[Real] = []
    for j in range(len(lower)):
        x_l, x_u = lower[j], upper[j]
        if x_l is None and x_u is None:
            x_l, x_u = 1, 0
        elif x_l is None or x_u is None:
            raise InputError("one end of the interval is missing", column=j)
        elif x_l > x_u:
            raise InputError(_crossed(x_l, x_u), column=j)
        v.append(x_l)
        w.append(x_u)
    return Box(tuple(v), tuple(w), label)


def point(x: Sequence[Real | None], label: Label = None) -> Box:
    """A pattern that is a single point, so that its two bounds are equal.

    >>> point([0.1, 0.5], "a")
    Box(v=(0.1, 0.5), w=(0.1, 0.5), label='a')
    """
    return interval(x, x, label)


def on_a_line(values: Iterable[Real], labels: Iterable[Label]) -> list[Box]:
    """Labelled points with one feature, as used in most examples.

    >>> print(*on_a_line([0, 0.5], "ab"))
    [0, 0]:a [0.5, 0.5]:b
    """
    return [point([x], label) for x, label in zip(values, labels, strict=True)]


def observed_axes(*boxes: Box) -> list[int]:
    """The axes on which none of these boxes has a missing value.

    >>> observed_axes(point([0.1, None, 0.3]), point([0.1, 0.2, None]))
    [0]
    """
    n = len(boxes[0].v)
    return [j for j in range(n) if all(B.v[j] <= B.w[j] for B in boxes)]


def compatible(c_i: Label, c_h: Label) -> bool:
    """Section II-A: two labels are compatible if they are equal or one is absent.

    Gabrys and Bargiela Eq. (7): a box may grow only to hold a compatible pattern.

    >>> compatible("a", "a"), compatible("a", None), compatible("a", "b")
    (True, True, False)
    """
    return c_i is None or c_h is None or c_i == c_h


def rivals(c_i: Label, c_k: Label) -> bool:
    """Section II-A: whether boxes with these labels are rivals, which may not overlap.

    Gabrys and Bargiela Eq. (8): an unlabelled box is tested against every other, even
    an unlabelled one. Agglomerative learning has its own rule: see `may_merge`.

    >>> rivals("a", "a"), rivals("a", "b"), rivals("a", None), rivals(None, None)
    (False, True, True, True)
    """
    return c_i is None or c_i != c_k


def check_patterns(patterns: Sequence[Box], n: int | None = None) -> int:
    """Refuse patterns with a value outside [0, 1], and return the number of features.

    >>> check_patterns([point([0.5, None]), point([0, 1])])
    2
    """
    n = check_features(check_width([X.v for X in patterns], n))
    for i, X in enumerate(patterns):
        for j, (x_l, x_u) in enumerate(zip(X.v, X.w, strict=True)):
            if not 0.0 <= x_l <= x_u <= 1.0 and (x_l, x_u) != (1, 0):
                outside = f"{x_u if 0 <= x_l <= 1 else x_l} is outside [0, 1]"
                raise InputError(_crossed(x_l, x_u) if x_l > x_u else outside, i, j)
    return n


def _crossed(x_l: Real, x_u: Real) -> str:
    return f"the ends of the interval are crossed: {x_l} is above {x_u}"
