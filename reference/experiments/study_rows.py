"""A study's folds as rows of the results file, and a table of scores from such rows."""

import ast
import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.measure import Measure
from reference.common.wording import one_line
from reference.datasets.cells import is_number, number
from reference.experiments.folds import COSTS, SCORES, Effort, Fold, measured
from reference.experiments.results import Row

COUNTS = ("error", "rows", "wrong", "ties", "learned", "seconds", "test_seconds")
# These may be empty. The scores are for people; we work ours out from `answers`.
NOTES = (*SCORES, "size", "bytes", "chosen", "answers")
_ANSWER = re.compile(r"(\d+)>(\d+|\?):(\d+)")


@dataclass(frozen=True)
class Score:
    """A measure's `mean` over the folds, and its sample standard `deviation`.

    With a single fold, or under leave-one-out, all answers are measured together, and
    there is no deviation.
    """

    mean: Fraction
    deviation: float | None

    @classmethod
    def of(cls, values: Sequence[Any]) -> "Score | None":
        """The score of these folds' values, or None if one of them has none."""
        if None in values:
            return None
        values = list(map(exact, values))
        deviation = float(statistics.stdev(values)) if values[1:] else None
        return cls(Measure(statistics.mean(values)), deviation)


def as_row(fold: Fold, labels: Sequence[Label]) -> dict[str, Any]:
    """The fold as a row. In `answers`, 0>1:3 means 3 rows of class 0 predicted as 1.

    >>> as_row(Fold(list("aab"), ["a", "a", None], 0), "ab")["answers"]
    '0>0:2 1>?:1'
    """
    code = {
        label: k for k, label in enumerate(dict.fromkeys(labels)) if label is not None
    }
    truth, answers = (
        [code.get(c) for c in part] for part in (fold.truth, fold.predicted)
    )
    pairs = Counter(zip(truth, answers, strict=True))
    wrong = sum(n for (a, b), n in pairs.items() if a != b)
    result = vars(measured(Fold(list(truth), list(answers), fold.ties, fold.effort)))
    return {
        **{name: result[name] for name in ("ties", "learned", *COSTS)},
        **{name: result[name] and round(float(result[name]), 6) for name in SCORES},
        "error": round(wrong / len(truth), 6),
        "rows": len(truth),
        "wrong": wrong,
        "chosen": one_line(fold.effort.params or ""),
        "answers": " ".join(
            f"{a}>{'?' if b is None else b}:{n}" for (a, b), n in pairs.items()
        ),
    }


def as_fold(row: Row) -> Fold:
    """The fold that a row records, with each class as its number."""
    truth, predicted = _answers(row)
    size, stored = (_number(row, name) for name in ("size", "bytes"))
    effort = Effort(
        learned=round(row["learned"]),
        params=_chosen(row["chosen"]),
        size=None if size is None else round(size),
        bytes=None if stored is None else round(stored),
        seconds=row["seconds"],
        test_seconds=row["test_seconds"],
    )
    return Fold(truth, predicted, round(row["ties"]), effort)


def score(rows: Sequence[Row], measure: str) -> Score | None:
    """A measure over the rows of one model on one set; None if a fold has no value."""
    if measure in SCORES and "answers" in rows[0]:
        folds = list(map(_answers, rows))
        if all(len(truth) == 1 for truth, _ in folds):
            folds = [([t for (t,), _ in folds], [p for _, (p,) in folds])]
        values = [SCORES[measure](*fold) for fold in folds]
    elif measure in ("error", "accuracy"):
        errors = (exact(row["wrong"]) / exact(row["rows"]) for row in rows)
        values = [e if measure == "error" else 1 - e for e in errors]
    else:
        values = [_number(row, measure) for row in rows]
    return Score.of(values)


def _answers(row: Row) -> tuple[list[Label], list[Label]]:
    found = [_ANSWER.fullmatch(word) for word in row["answers"].split()]
    if not all(found) or sum(int(m[3]) for m in found if m) != row["rows"]:
        raise InputError(
            f"the results file has the answers {row['answers']!r} for {row['rows']} "
            "rows; delete that line to run its fold again"
        )
    pairs = [(m[1], m[2]) for m in found if m for _ in range(int(m[3]))]
    return [a for a, _ in pairs], [None if b == "?" else b for _, b in pairs]


def _number(row: Row, name: str) -> float | None:
    cell = "" if row[name] is None else str(row[name])
    if cell and not is_number(cell):
        raise InputError(
            f"the results file has {cell!r} as {name}, which is not a number"
        )
    return number(cell) if cell else None


def _chosen(text: str) -> dict[str, Any]:
    try:
        return dict(ast.literal_eval(text or "{}"))
    except (ValueError, SyntaxError, TypeError):  # a value such as an estimator
        return {"setting": text}
