"""Reading a results file as a table of scores, for the tests of `compare`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from reference.common.errors import InputError
from reference.common.wording import briefly
from reference.datasets.files import UTF_8, FilePath, naming
from reference.experiments import study_rows
from reference.experiments.folds import COSTS
from reference.experiments.results import Key, ResultsFile, Row, rows_of_latest_code
from reference.experiments.study_rows import Score

_ERRORS = ("error", "wrong", "wrong_ties_settled", "ties")
_LOWER_IS_BETTER = {*_ERRORS, *COSTS, "boxes", "learned"}
_TEXTS = {*Key._fields, "format", "chosen", "answers", "warnings"}


@dataclass(frozen=True)
class Recorded:
    """The table of a file. `scores[data_set][method]` is None if folds are missing."""

    measure: str
    scores: dict[str, dict[str, Score | None]]
    remarks: list[str]

    @property
    def higher_is_better(self) -> bool:
        """True unless the measure is an error or a cost."""
        return self.measure not in _LOWER_IS_BETTER


def read_recorded(
    path: FilePath,
    measure: str | None = None,
    where: Iterable[str] = (),
    encoding: str = UTF_8,
) -> Recorded:
    """Each method's mean over its final tests. Each of `where` is like "method=A"."""
    rows = ResultsFile(path, ["rows", "wrong"], encoding).rows
    with naming(path):
        for condition in where:
            rows = _rows_where(rows, condition)
        latest = rows_of_latest_code(rows)
        tests = {key: row for key, row in latest.items() if key.stage == "test"}
        if not tests:
            raise InputError("it holds no finished test")
        recorded = _table(tests, _measure(next(iter(tests.values())), measure))
    if earlier := [key for key in rows if key not in latest]:
        recorded.remarks.append(
            f"left out the rows of {briefly(dict.fromkeys(k.method for k in earlier))} "
            f"that earlier code made; `where='code={earlier[-1].code}'` takes those"
        )
    return recorded


def _rows_where(rows: dict[Key, Row], condition: str) -> dict[Key, Row]:
    column, equals, value = map(str.strip, condition.partition("="))
    columns = [name for name in Key._fields if name not in ("fold", "stage")]
    if not equals or column.lower() not in columns:
        raise InputError(f"`where` takes COLUMN=VALUE, for one of {', '.join(columns)}")
    cells = {key: getattr(key, column.lower()) for key in rows}
    if value not in cells.values():
        there = briefly(dict.fromkeys(cells.values()))
        raise InputError(f"no row has {value!r} in {column!r}; there are: {there}")
    return {key: row for key, row in rows.items() if cells[key] == value}


def _measure(row: Row, measure: str | None) -> str:
    if measure is None:
        return "accuracy" if "accuracy" in row else "error"
    known = [name for name in dict.fromkeys(["accuracy", *row]) if name not in _TEXTS]
    if measure not in known:
        raise InputError(f"it has no measure {measure!r}; it has {', '.join(known)}")
    return measure


def _table(rows: dict[Key, Row], measure: str) -> Recorded:
    _check_all_agree("experiment", list(rows), "it holds several experiments")
    names, remarks = _method_names(list(rows))
    by_set: dict[str, list[Key]] = defaultdict(list)
    for key in rows:
        by_set[key.dataset].append(key)
    methods, scores = list(dict.fromkeys(names.values())), {}
    for name, keys in by_set.items():
        _check_all_agree("checksum", keys, f"it holds {name!r} with different data")
        if keys[0].experiment == "study":
            _check_all_agree("split", keys, f"it holds {name!r} with different splits")
        folds: dict[str, list[Row]] = {method: [] for method in methods}
        for key in keys:
            folds[names[key]].append(rows[key])
        count = len({(key.split, key.fold) for key in keys})
        if planned := re.match(r"(\d+) folds ", keys[0].split):
            count = int(planned[1])
        scores[name] = {
            method: study_rows.score(done, measure) if len(done) == count else None
            for method, done in folds.items()
        }
    return Recorded(measure, scores, remarks)


def _check_all_agree(column: str, keys: list[Key], cause: str) -> None:
    first, *others = dict.fromkeys(getattr(key, column) for key in keys)
    if others:
        raise InputError(
            f"{cause}: {briefly([first, *others])}. Choose one with "
            f"`where={f'{column}={others[-1]}'!r}`, or keep each study in its own file"
        )


def _method_names(keys: list[Key]) -> tuple[dict[Key, str], list[str]]:
    """Name each key's method, with a number if it was run with several settings."""
    on_a_fold, settings = defaultdict(set), defaultdict[str, dict[str, int]](dict)
    for key in keys:
        # The fuzzy paper tunes each fold, and so changes parameters between folds.
        fold = () if key.experiment == "study" else (key.dataset, key.split, key.fold)
        on_a_fold[key.method, fold].add(key.params)
        numbered = settings[key.method]
        numbered.setdefault(key.params, len(numbered) + 1)
    several = {method for (method, _), params in on_a_fold.items() if len(params) > 1}
    names = {
        key: f"{key.method} ({settings[key.method][key.params]})"
        if key.method in several
        else key.method
        for key in keys
    }
    return names, [
        f"{method} ({number}) is {params}"
        for method in sorted(several)
        for params, number in settings[method].items()
    ]
