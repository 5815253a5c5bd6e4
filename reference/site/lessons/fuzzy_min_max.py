"""The fuzzy min-max lesson's demonstrations, and its checks of functions."""

from random import Random
from typing import Any

from reference.fuzzy_min_max import expansion, membership
from reference.fuzzy_min_max.boxes import Box, point
from reference.site.lessons.parts import Demo, Writing

DEMOS = {
    "gfmm-online": Demo(
        ["width", "height"],
        [[0.1, 0.1], [0.4, 0.4], [0.6, 0.2], [0.3, 0.6], [0.2, 0.2], [0.9, 0.9]],
        "aabbaa",
        [[0.7, 0.5]],
        {"theta": 0.4, "gamma": 1, "scale": False},
        "theta is θ and gamma is γ. For values outside 0 to 1, set scale to True. "
        "Write ? for a missing value or class.",
    ),
    "agglo-2": Demo(
        ["width", "height"],
        [[0.1, 0.1], [0.2, 0.3], [0.5, 0.3], [0.35, 0.2], [0.8, 0.8]],
        "aaabb",
        [[0.6, 0.5]],
        {"theta": 0.4, "sigma": 0.6, "scale": False},
        "theta is θ and sigma is σ. For values outside 0 to 1, set scale to True. "
        "Write ? for a missing value or class.",
    ),
}


def _box_and_point(chance: Random) -> tuple[list[float], ...]:
    # Eighths are exact as floats, so that no rounding decides a comparison.
    n = chance.randint(1, 3)
    sides = [sorted(chance.randint(0, 8) / 8 for _ in "vw") for _ in range(n)]
    v, w = map(list, zip(*sides, strict=True))
    return v, w, [chance.randint(0, 8) / 8 for _ in range(n)]


def _fits(v: Any, w: Any, x: Any, theta: float) -> bool:
    return expansion.fits(Box(tuple(v), tuple(w)), point(x), theta)


def _membership(v: Any, w: Any, x: Any, gamma: float) -> Any:
    return membership.membership(Box(tuple(v), tuple(w)), point(x), [gamma] * len(x))


WRITINGS = {
    "fits": Writing(
        _fits,
        ([0.25], [0.5], [0.625], 0.5),
        lambda chance: (*_box_and_point(chance), chance.randint(2, 8) / 8),
    ),
    "membership": Writing(
        _membership,
        ([0.25, 0.25], [0.5, 0.5], [0.75, 0.375], 1),
        lambda chance: (*_box_and_point(chance), chance.choice([1, 2, 4])),
    ),
}
