"""Checks that stop the reading if a column may be an id, or may not be the class."""

import re
from collections.abc import Collection, Sequence

from reference.common.errors import InputError
from reference.datasets.cells import MISSING_WORDS, counts_rows, is_number
from reference.datasets.headers import words_of
from reference.datasets.table import Table

# In fewer rows than this, a true feature may well go 1, 2, 3 and so on.
_FEWEST_NUMBERED = 10
_ID = re.compile(r"(.* )?(id|uuid|identifier)|id .*|idx|#|row (number|no)")


def check_features(
    table: Table, features: Sequence[int], settled: Collection[int]
) -> None:
    """Stop at a column that may only identify the rows. It could leak the class."""
    can_count = len(table.rows) >= _FEWEST_NUMBERED and len(features) > 1
    for j in sorted(set(features).difference(settled)):
        column: int | str = table.name(j)
        if table.has_no_name(j):
            column, doubt = j, "has no name"
        elif _ID.fullmatch(" ".join(words_of(table.name(j)))):
            doubt = "is named as an id"
        elif can_count and counts_rows(table.column(j)):
            doubt = "goes up by 1 in every row"
        else:
            continue
        raise InputError(
            f"column {column!r} {doubt}. If it only identifies the rows, leave it out "
            f"with `drop={column!r}`. If it is a feature, say so with `keep={column!r}`"
        )


def check_labels(table: Table, j: int, is_chosen: bool) -> None:
    """Stop at a label that may be missing, or at a column that may not be the class."""
    name, labels = table.name(j), table.labels(j)
    classes = {label for label in labels if label is not None}
    doubtful = MISSING_WORDS - classes - table.spelling.missing
    # If all the classes are numerals, a word such as NA is surely a missing label.
    if not (classes and all(map(is_number, classes))):
        for i, word in enumerate(table.column(j)):
            if word in doubtful:
                raise table.error(
                    i,
                    j,
                    "could be a class or a missing label. Say which with "
                    f"`keep={word!r}` or `missing={word!r}`",
                )
    has_too_many = len(classes) > max(10, len(labels) / 2)
    if not is_chosen and len(labels) > 2 and (len(classes) == 1 or has_too_many):
        count = (
            f"{len(classes):,} different labels" if has_too_many else "only one label"
        )
        raise InputError(
            f"column {name!r} has {count} in {len(labels):,} rows, so it may not be "
            f"the class. Name the class with `target`; `target={name!r}` takes this one"
        )
