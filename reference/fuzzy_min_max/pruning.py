"""Pruning the boxes that do badly on a validation set."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from reference.common.checks import check_labels, check_number, check_width
from reference.common.decimals import exact
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, classify, winning_boxes

AnyModel = TypeVar("AnyModel", bound=Model)


def records(
    boxes: Sequence[Box], validation: Sequence[Box], won_by: Sequence[int]
) -> list[list[bool]]:
    """For each box, whether it was right on each pattern that it won.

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
    """The two sets of boxes between which pruning chooses.

    The first has the boxes whose accuracy in `record` reaches the threshold. The second
    also has the boxes that never won a pattern.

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


def check_validation(validation: Sequence[Box], threshold: Real) -> None:
    """Refuse a validation set that is empty or unlabelled, or a threshold above 1.

    >>> check_validation([], threshold=0.5)
    Traceback (most recent call last):
    reference.common.errors.InputError: there are no rows
    """
    check_number("threshold", threshold, 0, 1)
    check_width([X.v for X in validation])
    check_labels([X.label for X in validation], len(validation))


def errors(model: Model, validation: Sequence[Box]) -> int:
    """The number of validation patterns that the network misclassifies.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> errors(Model(on_a_line([0, 1], "ab"), gamma=[1]), on_a_line([0.1, 0.2], "ab"))
    1
    """
    return sum(classify(model, X) != X.label for X in validation)


def prune(
    model: AnyModel, validation: Sequence[Box], threshold: Real = 0.5
) -> AnyModel:
    """Section IV-F (Pruning): remove the boxes whose accuracy is below the threshold.

    The boxes that never won a validation pattern are either all removed or all kept,
    whichever gives fewer validation errors.

    Reconstructed: if the errors are equal they are removed, as in the authors'
    programs.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> model = Model(on_a_line([0, 0.25, 0.75, 1], "abbb"), gamma=[1])
    >>> print(*prune(model, on_a_line([0.1, 0.2, 0.8], "aab")).boxes)
    [0, 0]:a [0.75, 0.75]:b

    Decision: a pattern counts for the one box that wins it, by the rule for ties. A
    class may lose all its boxes: the authors' programs put some back, but the paper has
    no such step. An option is ruled out only if it has no labelled box, and if both are
    ruled out, nothing is pruned.

    >>> print(*prune(model, on_a_line([0.1], "a")).boxes)
    [0, 0]:a
    >>> prune(model, on_a_line([0, 0.25, 0.75, 1], "baaa")) == model
    True
    """
    check_validation(validation, threshold)
    won_by = [winning_boxes(model, X)[0] for X in validation]
    record = records(model.boxes, validation, won_by)
    pruned = [
        replace(model, boxes=kept)
        for kept in options(model.boxes, record, threshold)
        if any(B.label is not None for B in kept)
    ]
    return min(pruned, key=lambda option: errors(option, validation), default=model)
