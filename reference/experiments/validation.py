"""Running a classifier over the splits of a validation method."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mean
from typing import Any

from reference.common.aliases import Label
from reference.common.checks import check_labels
from reference.common.errors import InputError
from reference.estimators import Classifier
from reference.estimators.inputs import as_labels, as_rows
from reference.estimators.selectors import Selector
from reference.evaluation import (
    Split,
    accuracy,
    balanced_accuracy,
    sensitivity,
    specificity,
)
from reference.gamma.editing import retention_ratio


@dataclass(frozen=True)
class Fold:
    """One split's true and predicted labels, and how many of its rows were ties."""

    truth: list[Label]
    predicted: list[Label]
    ties: int


@dataclass(frozen=True)
class ClassResult:
    """One class against the rest; `answers` counts what its rows were taken for."""

    answers: dict[Label, int]
    sensitivity: Fraction
    specificity: Fraction | None


@dataclass(frozen=True)
class Selection:
    """The rows that a selector was `offered` and `kept`, summed over the folds.

    `lost_classes` counts, for each class that it emptied, the folds in which it did.
    """

    offered: int
    kept: int
    retention: Fraction
    lost_classes: dict[Label, int]


@dataclass(frozen=True)
class Validation:
    """The measures of a run. All but one are pooled over all the tested rows.

    `mean_balanced_accuracy` is the mean over the folds, as the Lernmatrix paper has it.
    It is None if a fold lacks a class, since that fold's value would mislead.
    `selection` is None without a selector.
    """

    accuracy: Fraction
    balanced_accuracy: Fraction
    mean_balanced_accuracy: Fraction | None
    tested: int
    ties: int
    classes: dict[Label, ClassResult]
    selection: Selection | None = None


def validate(
    model: Classifier[Any],
    X: Any,
    y: Any,
    splits: Iterable[Split],
    *,
    selector: Selector | None = None,
) -> Validation:
    """Fit a fresh copy of the model to each split's learning rows, and test the rest.

    A `selector` first thins each split's learning rows, and never sees a tested row.

    >>> from reference.estimators import LernmatrixTau9
    >>> from reference.evaluation import leave_one_out
    >>> X, y = [[0], [1], [3], [9]], "aabb"
    >>> validate(LernmatrixTau9(), X, y, leave_one_out(y)).accuracy
    Fraction(3, 4)
    """
    rows, labels = as_rows(X), as_labels(y)
    check_labels(labels, len(rows))
    selection = None
    if selector is not None:
        splits, selection = _thinned(selector, rows, labels, splits)
    result = summarise([_run(model, rows, labels, split) for split in splits])
    return replace(result, selection=selection)


def summarise(folds: Sequence[Fold]) -> Validation:
    """The measures of these folds."""
    truth = [label for fold in folds for label in fold.truth]
    predicted = [label for fold in folds for label in fold.predicted]
    pooled_accuracy = accuracy(truth, predicted)
    classes = list(dict.fromkeys(truth))
    by_fold = None
    if all(set(fold.truth) == set(classes) for fold in folds):
        by_fold = mean(balanced_accuracy(fold.truth, fold.predicted) for fold in folds)
    counts = Counter(zip(truth, predicted, strict=True))
    answers = list(dict.fromkeys(truth + predicted))
    return Validation(
        accuracy=pooled_accuracy,
        balanced_accuracy=balanced_accuracy(truth, predicted),
        mean_balanced_accuracy=by_fold,
        tested=len(truth),
        ties=sum(fold.ties for fold in folds),
        classes={
            label: ClassResult(
                {answer: counts[label, answer] for answer in answers},
                sensitivity(truth, predicted, label),
                specificity(truth, predicted, label) if len(classes) > 1 else None,
            )
            for label in classes
        },
    )


def _thinned(
    selector: Selector,
    rows: list[list[Any]],
    labels: list[Label],
    splits: Iterable[Split],
) -> tuple[list[Split], Selection]:
    """The splits, with only the learning rows that the selector keeps."""
    thinned, offered, lost = [], 0, Counter[Label]()
    fresh = type(selector)(**selector.get_params())
    for number, split in enumerate(splits, start=1):
        L = split.learning
        with _numbered_as(L):
            fresh.fit([rows[i] for i in L], [labels[i] for i in L])
        if not fresh.sample_indices_:
            raise InputError(
                f"no instance selected: {selector!r} keeps none of the {len(L)} "
                f"learning rows of fold {number}, so there is nothing to learn from"
            )
        thinned.append(Split([L[k] for k in fresh.sample_indices_], split.testing))
        offered += len(L)
        lost.update(fresh.lost_classes_)
    if not thinned:
        raise InputError("there are no rows to score")
    kept = sum(len(split.learning) for split in thinned)
    return thinned, Selection(offered, kept, retention_ratio(kept, offered), dict(lost))


def _run(
    model: Classifier[Any], rows: list[list[Any]], labels: list[Label], split: Split
) -> Fold:
    fresh = type(model)(**model.get_params())
    with _numbered_as(split.learning):
        fresh.fit(
            [rows[i] for i in split.learning], [labels[i] for i in split.learning]
        )
    with _numbered_as(split.testing):
        winners = fresh.winners([rows[i] for i in split.testing])
    return Fold(
        truth=[labels[i] for i in split.testing],
        predicted=[tied[0] for tied in winners],
        ties=sum(len(tied) > 1 for tied in winners),
    )


@contextmanager
def _numbered_as(indices: Sequence[int]) -> Iterator[None]:
    """Make an error name its row in the whole set, not in the part at hand."""
    try:
        yield
    except InputError as error:
        if error.row is not None:
            error.row = indices[error.row]
        raise
