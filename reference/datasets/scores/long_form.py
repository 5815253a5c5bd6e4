"""The long form, which has a row for each method on each data set, or on each fold."""

import re
from collections.abc import Sequence
from statistics import mean

from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.wording import briefly
from reference.datasets.cells import is_whole
from reference.datasets.scores.cells import Score, as_score
from reference.datasets.scores.summaries import words_of
from reference.datasets.table import Table

_METHOD = re.compile(r"(method|classifier|clf|model|algo|algorithm|learner|scheme)s?")
_DATA_SET = re.compile(r"(data|dataset|set|problem|task|benchmark|file)s?")


def headed_methods(table: Table, columns: Sequence[int]) -> list[int]:
    """Those of the columns whose heading says that they name methods."""
    return [j for j in columns if any(map(_METHOD.fullmatch, words_of(table.name(j))))]


def headed_data_sets(table: Table, columns: Sequence[int]) -> list[int]:
    """Those of the columns whose heading says that they name data sets."""
    return [
        j for j in columns if any(map(_DATA_SET.fullmatch, words_of(table.name(j))))
    ]


def recurs(table: Table, j: int) -> bool:
    """Whether the column has several values, and on average each twice or more."""
    return 2 <= len(set(table.column(j))) <= len(table.rows) / 2 + 0.5


def only(table: Table, columns: Sequence[int], role: str, parameter: str) -> int:
    """The one column that can have this role."""
    if len(columns) == 1:
        return columns[0]
    names = briefly(repr(table.name(j)) for j in columns)
    doubt = f"{role} could be in any of {names}" if columns else f"no column has {role}"
    raise InputError(
        f"the table seems to have a row for each method on each data set, but {doubt}; "
        f"name the column with `{parameter}`"
    )


def grouped(table: Table, keys: Sequence[int]) -> dict[tuple[str, ...], list[int]]:
    """The rows that have each combination of values in these columns."""
    groups: dict[tuple[str, ...], list[int]] = {}
    for i, row in enumerate(table.rows):
        groups.setdefault(tuple(row[j] for j in keys), []).append(i)
    return groups


def check_repeats(
    table: Table, groups: Sequence[list[int]], others: Sequence[int]
) -> None:
    """Say what a mean is taken over, and refuse one over unlike things.

    Folds and runs are numbered. Rows that differ in a word may hold other measures.
    """
    sizes = sorted(set(map(len, groups)))
    if sizes == [1]:
        return
    over = []
    for j in others:
        values = max(({table.rows[i][j] for i in group} for group in groups), key=len)
        stems = {"" if is_whole(v) else re.sub(r"\d+", "", v) for v in values}
        if len(stems) > 1:
            name = table.name(j)
            raise InputError(
                f"one method has several scores on a data set, for {name!r} = "
                f"{briefly(sorted(values))}. Choose one with "
                f"`where={f'{name}={min(values)}'!r}`, or take their mean with "
                f"`drop={name!r}`"
            )
        over += [repr(table.name(j))] * (len(values) > 1)
    count = f"{sizes[0]} to {sizes[-1]}" if sizes[1:] else sizes[0]
    differing = f", which differ in {briefly(over)}" if over else ""
    table.remarks.append(f"took each score as the mean of {count} rows{differing}")


def mean_of(scores: Sequence[Score]) -> Score:
    return scores[0] if len(scores) == 1 else as_score(mean(map(exact, scores)))
