"""The parameters γ and θ, and the values that they may take."""

import sys
from collections.abc import Sequence
from typing import Any

from reference.common.checks import check_number
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns

Gamma = Sequence[Real]


def sensitivities(gamma: Real | Gamma, n: int) -> list[Real]:
    """The sensitivities γ_j: how fast membership falls along each of the n features.

    One number stands for all. The authors' experiments use 1.

    >>> sensitivities(4, n=2), sensitivities([1, 0.5], n=2)
    ([4, 4], [1, 0.5])
    """
    values: list[Any] = list(gamma) if isinstance(gamma, list | tuple) else [gamma] * n
    if len(values) != n:
        raise InputError(f"`gamma` has {len(values)} values for {n} features")
    for gamma_j in values:
        check_number("gamma", gamma_j, 0, sys.float_info.max)
    return values


def check_theta(theta: Real) -> None:
    """Refuse a maximum box size θ that is not between 0 and 1.

    >>> check_theta(1.5)
    Traceback (most recent call last):
    reference.common.errors.InputError: `theta` must be at most 1, not 1.5
    """
    check_number("theta", theta, 0, 1)


def checked_gamma(
    patterns: Sequence[Box], theta: Real, gamma: Real | Gamma, start: Sequence[Box]
) -> Gamma:
    """Check the input of incremental learning, and give each feature its γ.

    >>> checked_gamma([Box((0, 0), (0, 1), "a")], theta=0.5, gamma=2, start=[])
    [2, 2]
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    return gamma
