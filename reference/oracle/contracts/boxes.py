"""How the cases and answers of the fuzzy min-max contracts hold patterns and boxes."""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from reference.fuzzy_min_max.boxes import Box, check_patterns, point
from reference.fuzzy_min_max.parameters import Gamma, sensitivities
from reference.oracle.contract import Answer, Case
from reference.oracle.shapes import Shape

BOXES = (
    "A case has points `X` in [0, 1], their labels `y`, and `params` with {}. The "
    "answer is an object whose `boxes`, in any order, each have `v`, `w` and `label`."
)


def patterns_and_gamma(case: Case) -> tuple[list[Box], Gamma]:
    patterns = [point(x, label) for x, label in zip(case["X"], case["y"], strict=True)]
    return patterns, sensitivities(case["params"]["gamma"], check_patterns(patterns))


def as_answer(boxes: Iterable[Any]) -> Answer:
    return {"boxes": [{"v": B.v, "w": B.w, "label": B.label} for B in boxes]}


def shape(case: Case) -> Shape:
    corner = (float,) * len(case["X"][0])
    return {"boxes": [{"v": corner, "w": corner, "label": int}]}


def learned_by(estimator: Any, case: Case) -> Answer:
    """An estimator's answer. The points are in [0, 1] already, so it must not scale."""
    if hasattr(estimator, "scale"):
        estimator.scale = False
    estimator.fit(case["X"], case["y"])
    boxes = estimator.boxes_
    return as_answer(SimpleNamespace(**B) if isinstance(B, dict) else B for B in boxes)
