"""Tables 1 to 3: what is measured on the data sets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.estimators import Lernmatrix, LernmatrixTau9
from reference.evaluation import Split, balanced_accuracy, imbalance_ratio
from reference.experiments.beside import Entry, Models, entries
from reference.experiments.lernmatrix import baselines, keel, printed
from reference.experiments.validation import validate


@dataclass(frozen=True)
class Score:
    """A balanced accuracy. It `differs` if it does not round to the published one."""

    dataset: str
    published: float
    measured: Fraction
    differs: bool
    ties: int
    published_rivals: dict[str, float] | None = None
    measured_baselines: dict[str, Fraction] | None = None
    models: dict[str, Entry] = field(default_factory=dict)


@dataclass(frozen=True)
class Size:
    """A row of Table 2."""

    features: int
    rows: int
    imbalance_ratio: float


@dataclass(frozen=True)
class Description:
    """A data set's size, as printed and as counted."""

    dataset: str
    published: Size
    measured: Size
    differs: bool


def original_score(data: Path) -> Score:
    """Lernmatrix Table 1: the original model on ecoli-0_vs_1; ambiguity is an error."""
    name, scores, ties = "ecoli-0_vs_1", [], 0
    for L, T in keel.partitions(data, name):
        model = Lernmatrix().fit(map(eight_bits_each, L.X), L.y)
        winners = model.winners(map(eight_bits_each, T.X))
        answers = [tied[0] if len(tied) == 1 else None for tied in winners]
        scores.append(balanced_accuracy(T.y, answers))
        ties += answers.count(None)
    published, measured = printed.TABLE_1[-1], mean(scores)
    return Score(name, published, measured, _differ(published, measured), ties)


def eight_bits_each(row: Sequence[Any]) -> list[int]:
    """Lernmatrix Table 1: a row of ecoli-0_vs_1 as 56 bits.

    Decision: the paper says only that each attribute takes 8 bits. We write 100 times
    the value in ordinary binary, with no minimum subtracted. That gives the printed
    score; subtracting the minimum, or scaling to 0-255, does not.

    >>> eight_bits_each([0.29])
    [0, 0, 0, 1, 1, 1, 0, 1]

    Erratum: Section 2.2 (minor). The matrix for ecoli-0_vs_1 is called 56 × 2. By (10)
    it has a row for each class and a column for each bit, so it is 2 × 56.

    >>> rows = [eight_bits_each([0.29] * 7), eight_bits_each([0.5] * 7)]
    >>> M = Lernmatrix().fit(rows, ["cp", "im"]).matrix_
    >>> len(M), len(M[0])
    (2, 56)
    """
    if not all(isinstance(value, int | float) and 0 <= value < 2.56 for value in row):
        raise InputError(f"{row} is no row of ecoli-0_vs_1: it does not fit in 8 bits")
    return [int(bit) for value in row for bit in f"{int(100 * exact(value)):08b}"]


def description(data: Path, name: str) -> Description:
    """Lernmatrix Table 2: one data set's attributes, patterns and imbalance ratio.

    Our file of yeast-1_vs_7 has 7 attributes, where the table gives 8.

    Erratum: Section 5.1 (could mislead). The text says that the smallest set has 150
    patterns, and that wisconsin has 13 attributes, of which it lists nine. Table 2 has
    the right figures, 129 and 9.

    >>> printed.TABLE_2["wisconsin"][0], min(m for _, m, _ in printed.TABLE_2.values())
    (9, 129)
    """
    whole = keel.whole_set(data, name)
    ratio = float(round(imbalance_ratio(whole.y), 2))
    measured = Size(len(whole.feature_names), len(whole.X), ratio)
    published = Size(*printed.TABLE_2[name])
    return Description(name, published, measured, published != measured)


def tau9_score(
    data: Path, name: str, with_baselines: bool = False, models: Models | None = None
) -> Score:
    """Lernmatrix Table 3: the balanced accuracy of LM(τ[9]) on one data set.

    Decision: the paper does not say which folds it used, or how it combined them. We
    take KEEL's own five, and the mean of their balanced accuracies. Both fit the table:
    pooling the folds gives ecoli-0-1-3-7_vs_2-6 0.85, against the printed 0.84.
    """
    folds = keel.partitions(data, name)
    scores, ties = [], 0
    for L, T in folds:
        winners = LernmatrixTau9().fit(L.X, L.y).winners(T.X)
        scores.append(balanced_accuracy(T.y, [tied[0] for tied in winners]))
        ties += sum(len(tied) > 1 for tied in winners)
    *rivals, published = printed.TABLE_3[name]
    measured = mean(scores)
    return Score(
        name,
        published,
        measured,
        _differ(published, measured),
        ties,
        published_rivals=dict(zip(printed.METHODS[:-1], rivals, strict=True)),
        measured_baselines=baselines.measure(folds) if with_baselines else None,
        models=entries(models, partial(_own_model_score, folds)),
    )


def _own_model_score(folds: Sequence[keel.Partition], model: Any) -> Fraction:
    scores = []
    for L, T in folds:
        rows = list(range(len(L.y) + len(T.y)))
        split = Split(rows[: len(L.y)], rows[len(L.y) :])
        scores.append(validate(model, L.X + T.X, L.y + T.y, [split]).balanced_accuracy)
    return mean(scores)


def _differ(published: float, measured: Fraction) -> bool:
    return round(measured, 2) != exact(published)
