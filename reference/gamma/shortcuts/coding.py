"""Beyond the paper: the integers of `coding`, without a fraction for each value."""

from collections.abc import Sequence

from reference.common.aliases import Number, Row
from reference.common.checks import check_numbers
from reference.common.johnson_mobius import Scale
from reference.common.shortcuts import quick_integer, quick_ratio
from reference.gamma.coding import Levels


def integers(y: Row, scales: Sequence[Scale | Levels]) -> list[int]:
    """A row's integers, by arithmetic on whole numbers alone.

    Proof: for a value n/d, a minimum a/b and a step s/t, the nearest level is the floor
    of (nb - ad)t / (dbs) + 1/2. For decimal places, see `quick_integers`.

    >>> from reference.gamma.coding import feature_scales
    >>> x = [[1.5, 20], [1.8, 22]]
    >>> [integers([1.69, 19], feature_scales(x, levels=n)) for n in (None, 3)]
    [[1, -1], [1, -1]]
    """
    check_numbers([y], width=len(scales))
    return list(map(_integer, y, scales))


def _integer(value: Number, scale: Scale | Levels) -> int:
    if isinstance(scale, Scale):
        return quick_integer(value, scale)
    n, d = quick_ratio(value)
    a, b = scale.minimum.as_integer_ratio()
    s, t = scale.step.as_integer_ratio()
    return (2 * (n * b - a * d) * t + d * b * s) // (2 * d * b * s)
