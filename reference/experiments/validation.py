"""Running a classifier over the splits of a validation method."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from statistics import mean
from typing import Any

from reference.common.aliases import Label
from reference.common.classes import class_indices
from reference.common.errors import InputWarning, collected_warnings, warn
from reference.common.measure import Measure
from reference.common.wording import by_name, short
from reference.estimators.categories import listed_features
from reference.evaluation import Split, accuracy
from reference.experiments.folds import Fold, FoldResult, measured, scores
from reference.experiments.jobs import Progress, run_each
from reference.experiments.splits import as_splits
from reference.experiments.steps import Sample, Steps

MOST_IN_FULL = 200


@dataclass(frozen=True)
class ClassResult:
    """The measures of one class against all the others.

    `answers` counts its rows by their predicted class. With more than 200 classes it is
    a `Counter`, which leaves out the zeros.
    """

    answers: dict[Label, int]
    sensitivity: Fraction
    specificity: Fraction | None


@dataclass(frozen=True)
class Selection:
    """How many rows a selector was `offered`, and how many it `kept`, in all folds.

    `folds_without_class` counts, for each class, the folds that kept none of its rows.
    """

    offered: int
    kept: int
    retention: Fraction
    folds_without_class: dict[Label, int]


@dataclass(frozen=True, repr=False)
class Validation:
    """The measures of a run, worked out over the tested rows of all folds together.

    `mean_balanced_accuracy` is instead the mean over the folds, as in the Lernmatrix
    paper. It is None if a fold lacks a class, since that fold's value would mislead.
    `selection` is None without a selector. `majority_accuracy` is that of always
    answering the largest class of the learning rows, and `folds` has each fold alone.
    """

    accuracy: Fraction
    balanced_accuracy: Fraction
    mean_balanced_accuracy: Fraction | None
    tested: int
    ties: int
    classes: dict[Label, ClassResult]
    f1: Fraction
    geometric_mean: float
    kappa: Fraction | None
    folds: list[FoldResult]
    selection: Selection | None
    majority_accuracy: Fraction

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
    model: Any,
    X: Any,
    y: Any,
    splits: Any,
    *,
    preprocessor: Any = None,
    selector: Any = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    nominal: Any = (),
) -> Validation:
    """Fit a fresh copy of the model to each split's learning rows, and test the rest.

    The model is anything with `fit` and `predict`, or a `Method` to be tuned. `splits`
    lists pairs of learning and testing rows, or is a splitter such as scikit-learn's.

    Before the model come the `preprocessor`, with `fit` and `transform`, and then the
    `selector`, with `fit_resample`. Neither learns from a tested row. An `executor`
    runs the splits side by side, and `progress` is called as each finishes. A row
    with no label may be learned, and is never tested. `nominal` is a `Dataset`'s list
    of its categorical features, for those of our steps that take categories.

    >>> from reference.estimators import LernmatrixTau9
    >>> from reference.evaluation import leave_one_out
    >>> X, y = [[0], [1], [3], [9]], "aabb"
    >>> validate(LernmatrixTau9(), X, y, leave_one_out(y)).accuracy
    Fraction(3, 4)
    """
    steps, data = Steps(model, preprocessor, selector), Sample.of(X, y)
    if not (isinstance(nominal, Sequence) and len(nominal) == 0):
        width = len(data.X[0]) if isinstance(data.X, list) else data.X.shape[1]
        steps = replace(steps, nominal=listed_features(nominal, X, width))
    splits = as_splits(splits, data.X, data.labels)
    run, jobs = partial(_run, steps, data), list(enumerate(splits, start=1))
    runs = list(run_each(run, jobs, executor, progress, name=lambda job: "folds"))
    for warning in {w.cause: w for _, given in runs[::-1] for w in given}.values():
        warn(warning, stacklevel=2)
    folds = [fold for fold, _ in runs]
    truth = [label for fold in folds for label in fold.truth]
    predicted = [label for fold in folds for label in fold.predicted]
    pooled, each = scores(truth, predicted), [measured(f) for f in folds if f.truth]
    classes, by_fold = _class_results(truth, predicted), None
    if all(set(fold.truth) == set(classes) for fold in folds):
        by_fold = mean(fold.balanced_accuracy for fold in each)
    return Validation(
        **pooled,
        folds=each,
        mean_balanced_accuracy=by_fold,
        tested=len(truth),
        ties=sum(fold.ties for fold in folds),
        classes=classes,
        selection=None if selector is None else _selection(splits, folds),
        majority_accuracy=_majority_accuracy(data.labels, splits),
    )


def _run(
    steps: Steps, data: Sample, job: tuple[int, Split]
) -> tuple[Fold, list[InputWarning]]:
    """Run a fold, and return its warnings too, since it may run in another process."""
    with collected_warnings() as given:
        return steps.run(data, *job), given


def _class_results(
    truth: list[Label], predicted: list[Label]
) -> dict[Label, ClassResult]:
    totals, labels = Counter(predicted), dict.fromkeys(truth + predicted)
    results = {}
    for label, rows in class_indices(truth).items():
        answers = Counter(predicted[i] for i in rows)
        TP, negatives = answers[label], len(truth) - len(rows)
        FP = totals[label] - TP
        results[label] = ClassResult(
            answers if len(labels) > MOST_IN_FULL else {a: answers[a] for a in labels},
            Measure(TP, len(rows)),
            Measure(negatives - FP, negatives) if negatives else None,
        )
    return results


def _selection(splits: list[Split], folds: list[Fold]) -> Selection:
    lost = Counter(label for fold in folds for label in fold.lost_classes)
    offered = sum(len(split.learning) for split in splits)
    kept = sum(fold.effort.learned for fold in folds)
    # An oversampler keeps more rows than it is offered.
    return Selection(offered, kept, Measure(kept, offered), dict(lost))


def _majority_accuracy(labels: list[Label], splits: list[Split]) -> Fraction:
    truth, predicted = [], []
    for L, T in splits:
        sizes = Counter(map(labels.__getitem__, L))
        del sizes[None]
        tested = [labels[i] for i in T if labels[i] is not None]
        truth += tested
        predicted += [max(sizes, key=sizes.__getitem__, default=None)] * len(tested)
    return accuracy(truth, predicted)
