"""Running a classifier over the splits of a validation method."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mean
from typing import Any

from reference.common.aliases import Label
from reference.common.checks import check_labels, check_width
from reference.common.errors import InputError, InputWarning, collected_warnings, warn
from reference.common.inputs import as_labels, as_rows
from reference.common.measure import Measure
from reference.common.wording import by_name, short
from reference.estimators import Classifier, Preprocessor, Selector
from reference.evaluation import (
    Split,
    accuracy,
    balanced_accuracy,
)
from reference.experiments.jobs import Progress, run_each
from reference.gamma.editing import retention_ratio

MOST_IN_FULL = 200


@dataclass(frozen=True)
class Fold:
    """One split's true and predicted labels, and how many of its rows were ties."""

    truth: list[Label]
    predicted: list[Label]
    ties: int


@dataclass(frozen=True)
class ClassResult:
    """One class against the rest; `answers` counts what its rows were taken for.

    With more than 200 classes it is a `Counter`, which leaves out the zeros.
    """

    answers: dict[Label, int]
    sensitivity: Fraction
    specificity: Fraction | None


@dataclass(frozen=True)
class Selection:
    """The rows that a selector was `offered` and `kept`, summed over the folds.

    `folds_without_class` counts, for each class, the folds in which it was emptied.
    """

    offered: int
    kept: int
    retention: Fraction
    folds_without_class: dict[Label, int]


@dataclass(frozen=True, repr=False)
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

    def __repr__(self) -> str:
        """The main measures, as decimals."""
        found = {label: result.sensitivity for label, result in self.classes.items()}
        ties = f", of which {self.ties:,} settled a tie" if self.ties else ""
        lines = [
            f"accuracy {short(self.accuracy)} and balanced accuracy "
            f"{short(self.balanced_accuracy)}, over {self.tested:,} predictions{ties}",
            f"sensitivity: {by_name(found)}",
        ]
        if self.selection:
            lines.append(f"retention {short(self.selection.retention)}")
        return "\n".join(lines)


def validate(
    model: Classifier[Any],
    X: Any,
    y: Any,
    splits: Iterable[Split],
    *,
    preprocessor: Preprocessor | None = None,
    selector: Selector | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Validation:
    """Fit a fresh copy of the model to each split's learning rows, and test the rest.

    Before the model come the `preprocessor` and then the `selector`, and neither learns
    from a tested row. An `executor` runs the splits side by side, and `progress` is
    told of each that finishes. A row with no label may be learned, and is never tested.

    >>> from reference.estimators import LernmatrixTau9
    >>> from reference.evaluation import leave_one_out
    >>> X, y = [[0], [1], [3], [9]], "aabb"
    >>> validate(LernmatrixTau9(), X, y, leave_one_out(y)).accuracy
    Fraction(3, 4)
    """
    rows, labels = as_rows(X), as_labels(y)
    if len(labels) != len(rows):  # a missing label is for the model to refuse
        check_labels(labels, len(rows))
    check_width(rows)
    splits = list(splits)
    run = _Steps(rows, labels, preprocessor, selector, model).run
    jobs = list(enumerate(splits, start=1))
    runs = list(run_each(run, jobs, executor, progress, name=lambda job: "folds"))
    for warning in {w.cause: w for *_, given in runs[::-1] for w in given}.values():
        warn(warning, stacklevel=2)
    result = summarise([fold for fold, _, _ in runs])
    if selector is None:
        return result
    return replace(
        result, selection=_selection(labels, splits, [L for _, L, _ in runs])
    )


def summarise(folds: Sequence[Fold]) -> Validation:
    """The measures of these folds."""
    truth = [label for fold in folds for label in fold.truth]
    predicted = [label for fold in folds for label in fold.predicted]
    pooled_accuracy = accuracy(truth, predicted)
    classes = list(dict.fromkeys(truth))
    by_fold = None
    if all(set(fold.truth) == set(classes) for fold in folds):
        by_fold = mean(balanced_accuracy(fold.truth, fold.predicted) for fold in folds)
    given: dict[Label, Counter[Label]] = {label: Counter() for label in classes}
    for label, answer in zip(truth, predicted, strict=True):
        given[label][answer] += 1
    totals, answers = Counter(predicted), list(dict.fromkeys(truth + predicted))
    return Validation(
        accuracy=pooled_accuracy,
        balanced_accuracy=balanced_accuracy(truth, predicted),
        mean_balanced_accuracy=by_fold,
        tested=len(truth),
        ties=sum(fold.ties for fold in folds),
        classes={
            label: _class_result(label, given[label], totals, answers)
            for label in classes
        },
    )


def _class_result(
    label: Label, given: Counter[Label], totals: Counter[Label], answers: list[Label]
) -> ClassResult:
    positives, TP = given.total(), given[label]
    negatives, FP = totals.total() - positives, totals[label] - TP
    return ClassResult(
        given if len(answers) > MOST_IN_FULL else {a: given[a] for a in answers},
        Measure(TP, positives),
        Measure(negatives - FP, negatives) if negatives else None,
    )


@dataclass(frozen=True)
class _Steps:
    """All that a fold needs, in a form that can be sent to another process."""

    rows: list[list[Any]]
    labels: list[Label]
    preprocessor: Preprocessor | None
    selector: Selector | None
    model: Classifier[Any]

    def run(self, job: tuple[int, Split]) -> tuple[Fold, list[int], list[InputWarning]]:
        """The fold's answers, the rows that were learned from, and the warnings."""
        with collected_warnings() as given:
            return *self._run(*job), given

    def _run(self, number: int, split: Split) -> tuple[Fold, list[int]]:
        L, rows, labels = split.learning, self.rows, self.labels
        T = [i for i in split.testing if labels[i] is not None]
        columns = None
        if self.preprocessor:
            with _numbered_as(L):
                learned = _fresh(self.preprocessor).fit([rows[i] for i in L])
            rows, columns = learned.transform(rows), [j for j, _ in learned._outputs()]
        if self.selector:
            with _numbered_as(L, columns):
                L = [L[k] for k in _fit(self.selector, rows, labels, L).sample_indices_]
            if not L:
                raise InputError(
                    f"no instance selected: {self.selector!r} keeps none of the "
                    f"{len(split.learning)} learning rows of fold {number}, so there "
                    "is nothing to learn from"
                )
        with _numbered_as(L, columns):
            model = _fit(self.model, rows, labels, L)
        with _numbered_as(T, columns):
            winners = model.winners([rows[i] for i in T]) if T else []
        ties = sum(len(tied) > 1 for tied in winners)
        return Fold([labels[i] for i in T], [tied[0] for tied in winners], ties), L


def _fresh(estimator: Any) -> Any:
    return type(estimator)(**estimator.get_params())


def _fit(
    estimator: Any, rows: list[list[Any]], labels: list[Label], L: list[int]
) -> Any:
    return _fresh(estimator).fit([rows[i] for i in L], [labels[i] for i in L])


def _selection(
    labels: list[Label], splits: list[Split], learned: list[list[int]]
) -> Selection:
    lost: Counter[Label] = Counter()
    for split, L in zip(splits, learned, strict=True):
        left = {labels[i] for i in L}
        classes = dict.fromkeys(labels[i] for i in split.learning)
        lost.update(label for label in classes if label not in left)
    offered, kept = sum(len(s.learning) for s in splits), sum(map(len, learned))
    return Selection(offered, kept, retention_ratio(kept, offered), dict(lost))


@contextmanager
def _numbered_as(rows: list[int], columns: list[int] | None = None) -> Iterator[None]:
    """Make an error or a warning name its place in the whole set, not in this part."""

    def renumber(error: InputError) -> None:
        if error.row is not None:
            error.row = rows[error.row]
        if error.column is not None and columns:
            error.column = columns[error.column]

    try:
        with collected_warnings() as given:
            yield
    except InputError as error:
        renumber(error)
        raise
    for warning in given:
        renumber(warning)
        warn(warning)
