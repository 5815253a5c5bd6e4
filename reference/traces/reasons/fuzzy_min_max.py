"""The wording of `predict --explain`."""

from collections.abc import Iterator

from reference.datasets import Dataset
from reference.estimators.fuzzy_min_max import (
    BoxExplanation,
    CountedBestBox,
    EnsembleExplanation,
)
from reference.estimators.fuzzy_min_max.rules import rows_in_words
from reference.estimators.fuzzy_min_max.units import side_in_words
from reference.traces.reasons import some_rows


def explain_boxes(why: BoxExplanation, learning: Dataset) -> Iterator[str]:
    for label, best in why.boxes.items():
        name = "unlabelled" if label is None else label
        said = f"{name}: membership {float(best.membership):.4f} in box {best.index}"
        if isinstance(best, CountedBestBox):
            said += f", which has {rows_in_words(best.count)}"
            if best.class_count > best.count:
                said += f"; all its class's best boxes have {best.class_count:,}"
        yield said
        for feature, side in zip(learning.feature_names, best.ranges, strict=True):
            yield f"  {feature}: {side_in_words(side)}"
    for label, count in why.tied_rows.items():
        yield (
            f"{label} has {rows_in_words(count.equal)} equal to this one, and "
            f"{count.inside:,} inside its tied boxes"
        )


def explain_votes(why: EnsembleExplanation, learning: Dataset) -> Iterator[str]:
    for label, count in why.votes.items():
        yield f"{label}: {count} of {len(why.members)} votes"
        lines = []
        for m, vote in enumerate(why.members):
            if vote.label == label:
                sides = zip(learning.feature_names, vote.ranges, strict=True)
                seen = (f"{f} is {side_in_words(side)}" for f, side in sides if side)
                lines.append(
                    f"member {m}: membership {float(vote.membership):.4f} in box "
                    f"{vote.index}, where {' and '.join(seen)}"
                )
        yield from some_rows(lines)
