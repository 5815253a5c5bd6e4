"""The wording of `predict --explain`."""

from collections.abc import Iterator

from reference.datasets import Dataset
from reference.estimators.fuzzy_min_max import BoxExplanation
from reference.estimators.fuzzy_min_max.units import side_in_words


def of_boxes(why: BoxExplanation, learning: Dataset) -> Iterator[str]:
    for label, best in why.boxes.items():
        name = "unlabelled" if label is None else label
        yield f"{name}: membership {float(best.membership):.4f} in box {best.index}"
        for feature, side in zip(learning.feature_names, best.ranges, strict=True):
            yield f"  {feature}: {side_in_words(side)}"
