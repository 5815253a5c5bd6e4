"""The wording of `predict --explain`."""

from collections.abc import Iterator

from reference.cli.output import fixed
from reference.datasets import Dataset
from reference.estimators.fuzzy_min_max import BoxExplanation
from reference.estimators.fuzzy_min_max.units import Side


def of_boxes(why: BoxExplanation, learning: Dataset) -> Iterator[str]:
    for label, best in why.boxes.items():
        name = "unlabelled" if label is None else label
        yield f"{name}: membership {fixed(best.membership)} in box {best.index}"
        for feature, side in zip(learning.feature_names, best.ranges, strict=True):
            yield f"  {feature}: {_range(side)}"


def _range(side: Side) -> str:
    if side is None:
        return "never observed"
    # Twelve digits hide the rounding of the way to [0, 1] and back.
    low, high = (f"{float(end):.12g}" for end in side)
    return low if low == high else f"{low} to {high}"
