"""Tables 1 to 3: each set, and the classifier on it with and without editing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from reference.common.aliases import Label, Row
from reference.evaluation import Split
from reference.experiments.beside import Entry, Models, entries
from reference.experiments.gamma import uci
from reference.experiments.validation import validate
from reference.gamma import editing, shortcuts
from reference.gamma.coding import coded
from reference.gamma.similarity import Matrix

UNEDITED = "Gamma"
EDITORS: dict[str, Callable[[Matrix, Sequence[Label]], list[int]]] = {
    "ENN": editing.enn,
    "GGE": shortcuts.graphs.gge,
    "RNGE": shortcuts.graphs.rnge,
    "MSEditB": editing.mseditb,
}


@dataclass(frozen=True)
class Cell:
    """One method on one set, summed over the folds.

    `correct` and `accuracy` are None if, in some fold, no instance was selected.
    `folds_that_lose_a_class` counts the folds in which a class was emptied.
    """

    correct: int | None
    accuracy: Fraction | None
    kept: int
    retention: Fraction
    folds_that_lose_a_class: int


@dataclass(frozen=True)
class Score:
    """Gamma Table 1: a set's size, with its cells of Tables 2 and 3."""

    dataset: str
    rows: int
    features: int
    classes: int
    cells: dict[str, Cell]
    models: dict[str, Entry] = field(default_factory=dict)


def score(
    data: Path, name: str, levels: int | None = None, models: Models | None = None
) -> Score:
    """Gamma Tables 2, 3: accuracy and IRR on one set, unedited and after each editor.

    Decision: incomplete rows are dropped, and the file is coded once, so that a
    selection cannot change the unit of a feature. σ, the selection, k_i and ρ come from
    the training part of each fold alone.
    """
    x, labels = uci.complete_rows(data, name)
    e, splits = coded(x, levels=levels), uci.folds(labels)
    selected = {UNEDITED: splits} | {editor: list[Split]() for editor in EDITORS}
    for split in splits:
        T = split.learning
        D = shortcuts.similarity.gbs_dissimilarities([e[k] for k in T])
        for editor, edit in EDITORS.items():
            E = [T[place] for place in edit(D, [labels[k] for k in T])]
            selected[editor].append(Split(E, split.testing))
    cells = {method: _cell(e, labels, splits, selected[method]) for method in selected}
    own = entries(models, lambda model: validate(model, x, labels, splits).accuracy)
    return Score(name, len(x), len(x[0]), len(set(labels)), cells, own)


def _cell(
    e: Sequence[Row], labels: list[Label], splits: list[Split], selected: list[Split]
) -> Cell:
    correct = accuracy = None
    if all(split.learning for split in selected):
        correct = sum(_correct(e, labels, split) for split in selected)
        accuracy = Fraction(correct, len(e))  # (8)
    kept = sum(len(split.learning) for split in selected)
    IRR = editing.retention_ratio(kept, sum(len(split.learning) for split in splits))
    lost = sum(
        {labels[k] for k in after.learning} != {labels[k] for k in before.learning}
        for before, after in zip(splits, selected, strict=True)
    )
    return Cell(correct, accuracy, kept, IRR, lost)


def _correct(e: Sequence[Row], labels: list[Label], split: Split) -> int:
    E = split.learning
    model = shortcuts.classifier.learn([e[k] for k in E], [labels[k] for k in E])
    return sum(
        shortcuts.classifier.classify(model, e[k]) == labels[k] for k in split.testing
    )
