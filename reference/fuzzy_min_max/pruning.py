"""Section IV-F: pruning the boxes that do badly on a validation set."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from reference.common.checks import check_labels, check_number, check_width
from reference.common.decimals import exact
from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model

AnyModel = TypeVar("AnyModel", bound=Model)


def records(
    boxes: Sequence[Box], validation: Sequence[Box], won_by: Sequence[int]
) -> list[list[bool]]:
    """Section IV-F: for each box, whether it was right on each pattern that it won.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> records(on_a_line([0, 1], "ab"), on_a_line([0.1, 0.2], "ab"), won_by=[0, 0])
    [[True, False], []]
    """
    record: list[list[bool]] = [[] for _ in boxes]
    for X, i in zip(validation, won_by, strict=True):
        record[i].append(boxes[i].label == X.label)
    return record


def options(
    boxes: Sequence[Box], record: Sequence[Sequence[bool]], threshold: Real = 0.5
) -> list[list[Box]]:
    """Section IV-F: the accurate boxes, without and with those that never won.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> boxes = on_a_line([0, 0.5, 1], "abc")
    >>> for kept in options(boxes, record=[[True, False], [False], []]):
    ...     print(*kept)
    [0, 0]:a
    [0, 0]:a [1, 1]:c
    """
    idle = [i for i, r in enumerate(record) if not r]
    accuracy = {i: Fraction(sum(r), len(r)) for i, r in enumerate(record) if r}
    accurate = [i for i in accuracy if accuracy[i] >= exact(threshold)]
    return [[boxes[i] for i in sorted(kept)] for kept in (accurate, accurate + idle)]


def prune(
    model: AnyModel,
    validation: Sequence[Box],
    threshold: Real = 0.5,
    winning_boxes: Callable[[AnyModel, Box], list[int]] = classifier.winning_boxes,
) -> AnyModel:
    """Section IV-F: remove the boxes whose accuracy is below the threshold.

    Boxes that never won all go or all stay, whichever gives fewer validation errors.

    Reconstructed: if the errors are equal they go, as in the authors' programs.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> model = Model(on_a_line([0, 0.25, 0.75, 1], "abbb"), gamma=[1])
    >>> print(*prune(model, on_a_line([0.1, 0.2, 0.8], "aab")).boxes)
    [0, 0]:a [0.75, 0.75]:b

    Decision: a pattern counts for the one box that wins it, by the rule for ties. A
    class may lose all its boxes: the authors' programs put some back, but the paper has
    no such step. Only a model with no labelled box left is ruled out, and if both
    options are such, nothing is pruned.

    >>> print(*prune(model, on_a_line([0.1], "a")).boxes)
    [0, 0]:a
    >>> prune(model, on_a_line([0, 0.25, 0.75, 1], "baaa")) == model
    True
    """
    check_number("threshold", threshold, 0, 1)
    check_width([X.v for X in validation])
    check_labels([X.label for X in validation], len(validation))

    def record(candidate: AnyModel) -> list[list[bool]]:
        won_by = [winning_boxes(candidate, X)[0] for X in validation]
        return records(candidate.boxes, validation, won_by)

    candidates = [
        replace(model, boxes=kept)
        for kept in options(model.boxes, record(model), threshold)
        if any(B.label is not None for B in kept)
    ]
    return max(candidates, key=lambda c: sum(map(sum, record(c))), default=model)
