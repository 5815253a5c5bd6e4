"""Beyond the paper: the integers of `coding`, without a fraction for each value."""

from collections.abc import Sequence

from reference.common.aliases import Row
from reference.common.checks import check_numbers
from reference.common.johnson_mobius import Scale
from reference.common.shortcuts import quick_integer
from reference.gamma import coding
from reference.gamma.coding import Levels


def integers(y: Row, scales: Sequence[Scale | Levels]) -> list[int]:
    """Beyond the paper: a row's integers. If a scale has levels, the literal form runs.

    >>> integers([1.69, 19], coding.feature_scales([[1.5, 20], [1.8, 22]]))
    [1, -1]
    """
    decimal = [scale for scale in scales if isinstance(scale, Scale)]
    if len(decimal) < len(scales):
        return coding.integers(y, scales)
    check_numbers([y], width=len(scales))
    return list(map(quick_integer, y, decimal))
