"""The fuzzy min-max lesson's demonstrations and exercises."""

from random import Random
from typing import Any

from reference.estimators import Agglo2, OnlineGFMM
from reference.fuzzy_min_max import expansion, membership, overlap, similarity
from reference.fuzzy_min_max.boxes import Box, point
from reference.site.lessons.parts import PREDICT, WHAT_IF, Demo, Question, Writing

DEMOS = {
    "gfmm-online": Demo(
        "Incremental learning",
        OnlineGFMM,
        "width, height, class\n0.1, 0.1, a\n0.4, 0.4, a\n0.6, 0.2, b\n0.3, 0.6, b\n"
        "0.2, 0.2, a\n0.9, 0.9, a",
        "0.7, 0.5",
        {"theta": "0.4", "gamma": "1", "scale": "False"},
        {
            "memberships": [membership.membership, membership.ramp],
            "Which box": [expansion.fits],
            "grows": [expansion.expand],
            "Contracting": [overlap.depth],
        },
        "theta is θ and gamma is γ. For values outside 0 to 1, set scale to True.",
    ),
    "agglo-2": Demo(
        "Agglomerative learning by AGGLO-2",
        Agglo2,
        "width, height, class\n0.1, 0.1, a\n0.2, 0.3, a\n0.5, 0.3, a\n0.35, 0.2, b\n"
        "0.8, 0.8, b",
        "",
        {"theta": "0.4", "sigma": "0.6", "scale": "False"},
        {
            "A box for each": [similarity.shortest],
            "Merging": [expansion.expand],
            "turn": [similarity.shortest],
            "memberships": [membership.membership, membership.ramp],
        },
        "theta is θ and sigma is σ. For values outside 0 to 1, set scale to True.",
    ),
}

_ROWS = """\
from reference.estimators import OnlineGFMM
X = [[0.1, 0.1], [0.4, 0.4], [0.6, 0.2], [0.3, 0.6], [0.2, 0.2], [0.9, 0.9]]
"""
_SIDES = """\
from reference.fuzzy_min_max.boxes import Box, point
"""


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


EXERCISES: list[Question | Writing] = [
    Question(
        PREDICT,
        "A membership",
        "A box runs from 0.2 to 0.4 in width, and from 0.3 to 0.6 in height. With γ = "
        "1, what is the membership of the point (0.5, 0.9)?",
        "Find how far the point sticks out on each feature. Only the worse one counts.",
        "0.7",
        "It sticks out by 0.1 in width and by 0.3 in height. The membership is the "
        "lesser of 1 − 0.1 and 1 − 0.3.",
        _SIDES + "from reference.fuzzy_min_max.membership import membership\n"
        "box = Box((0.2, 0.3), (0.4, 0.6))\n"
        "print(round(membership(box, point([0.5, 0.9]), [1, 1]), 9))",
    ),
    Question(
        PREDICT,
        "A contraction",
        "There is only one feature. A box of class a has just grown to run from 0.25 "
        "to 0.75, and a box of class b runs from 0.5 to 1. After contraction, where "
        "does each begin and end? Give four numbers, a's first.",
        "Neither side lies inside the other, so the two ends that have crossed meet "
        "halfway.",
        "0.25 0.625 0.625 1",
        "The overlap runs from 0.5 to 0.75, and its middle is 0.625. Both boxes give "
        "up half of it.",
        _SIDES + "from reference.fuzzy_min_max.overlap import contract\n"
        'a, b = contract(Box((0.25,), (0.75,), "a"), Box((0.5,), (1,), "b"), 0)\n'
        "print(*a.v, *a.w, *b.v, *b.w)",
    ),
    Question(
        WHAT_IF,
        "A smaller θ",
        "The first player ends with three boxes at θ = 0.4. How many boxes do the same "
        "six rows make at θ = 0.25?",
        "Go through the rows in order, and ask for each whether a box of its class can "
        "take it with no side above 0.25. Then try it in the player.",
        "5",
        "Row 1 is too far from row 0, and row 3 from row 2, so the first four rows "
        "make four boxes. Row 4 joins the box of row 0, and row 5 starts the fifth. "
        "Smaller boxes follow the rows more closely, and there are more of them.",
        _ROWS
        + 'print(len(OnlineGFMM(theta=0.25, scale=False).fit(X, "aabbaa").boxes_))',
    ),
    Question(
        WHAT_IF,
        "Without the obstacle",
        "In the AGGLO-2 player, take away row 3, the b at (0.35, 0.2). How many boxes "
        "are left at the end?",
        "Look at the step in which row 2's box finds no partner. Which condition "
        "failed there, and do the others hold?",
        "2",
        "Only that b kept row 2 from the box of rows 0 and 1. The merged box is 0.4 "
        "wide, which θ = 0.4 just allows. So there is one box for a, and one for the "
        "last b.",
        "from reference.estimators import Agglo2\n"
        "X = [[0.1, 0.1], [0.2, 0.3], [0.5, 0.3], [0.8, 0.8]]\n"
        'print(len(Agglo2(theta=0.4, sigma=0.6, scale=False).fit(X, "aaab").boxes_))',
    ),
    Writing(
        "The size test",
        "Write `fits(v, w, x, theta)`. The lists `v` and `w` are a box's lower and "
        "upper ends, and `x` is a point. Return whether the box can grow to hold the "
        "point.",
        "On each feature the grown side runs from `min(v_j, x_j)` to `max(w_j, x_j)`. "
        "A side of exactly θ is allowed.",
        "def fits(v, w, x, theta):\n"
        "    for v_j, w_j, x_j in zip(v, w, x):\n"
        "        if max(w_j, x_j) - min(v_j, x_j) > theta:\n"
        "            return False\n"
        "    return True",
        _fits,
        ([0.25], [0.5], [0.625], 0.5),
        lambda chance: (*_box_and_point(chance), chance.randint(2, 8) / 8),
    ),
    Writing(
        "The membership",
        "Write `membership(v, w, x, gamma)`, for the same kind of box and point. "
        "`gamma` is one number for all the features.",
        "On one feature the point sticks out by `max(x_j - w_j, v_j - x_j, 0)`. "
        "Remember that a membership is never below 0.",
        "def membership(v, w, x, gamma):\n"
        "    worst = 0\n"
        "    for v_j, w_j, x_j in zip(v, w, x):\n"
        "        worst = max(worst, x_j - w_j, v_j - x_j)\n"
        "    return 1 - min(1, gamma * worst)",
        _membership,
        ([0.25, 0.25], [0.5, 0.5], [0.75, 0.375], 1),
        lambda chance: (*_box_and_point(chance), chance.choice([1, 2, 4])),
    ),
]
