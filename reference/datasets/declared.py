"""KEEL and ARFF, the two formats that declare their columns."""

import csv
import re
from collections.abc import Iterator, Sequence

from reference.common.errors import InputError
from reference.datasets.cells import MISSING
from reference.datasets.table import Table

_DIRECTIVE = re.compile(r"\s*@(relation|attribute|inputs?|outputs?|data)\b\s*", re.I)
_QUOTED = "|".join(rf"{quote}(?:\\.|[^{quote}\\])*{quote}" for quote in "'\"")
_ATTRIBUTE = re.compile(rf"({_QUOTED}|[^\s{{]+)\s*(.*)")
_NUMERIC = re.compile(r"real|integer|numeric", re.I)


def declares_columns(lines: Sequence[str]) -> bool:
    """Whether these lines are KEEL or ARFF, whatever the file is called."""
    return any(map(_DIRECTIVE.match, lines))


def parse(lines: Sequence[str]) -> Table:
    """The table in these lines, with all that its header declares."""
    attributes: list[tuple[str, str]] = []
    roles: dict[str, list[str]] = {}
    rows, starts, in_data = [], [], False
    for start, line in enumerate(map(str.strip, lines), start=1):
        if not line.strip(", \t") or line.startswith("%"):
            continue
        if in_data:
            rows.append(_row(line, start, len(attributes)))
            starts.append(start)
        elif directive := _DIRECTIVE.match(line):
            keyword, rest = directive[1].lower(), line[directive.end() :]
            if keyword == "attribute":
                attributes.append(_attribute(rest, start))
            elif keyword.startswith(("input", "output")):
                roles.setdefault(keyword.removesuffix("s"), []).extend(_fields(rest))
            in_data = keyword == "data"
            if in_data and rest and not rest.startswith("%"):
                raise InputError(f"line {start}: the rows must start below @data")
        elif attributes and not line.startswith("#"):
            raise InputError(f"line {start} is no directive, and no @data precedes it")
    if not rows:
        raise InputError("there are no rows")
    kinds = dict(enumerate(kind for _, kind in attributes))
    numeric = frozenset(j for j, kind in kinds.items() if _NUMERIC.match(kind))
    table = Table(
        rows,
        starts,
        names=[name for name, _ in attributes],
        numeric=numeric,
        nominal={
            j: _fields(kind[1:].rpartition("}")[0] or kind[1:])
            if kind[0] == "{"
            else []
            for j, kind in kinds.items()
            if kind.lower().startswith(("{", "string", "date"))
        },
        inputs=roles.get("input"),
        outputs=roles.get("output"),
    )
    table.remarks.extend(_undeclared(table))
    return table


def _undeclared(table: Table) -> Iterator[str]:
    for j, declared in table.nominal.items():
        known = {*declared, *MISSING}
        for line, row in zip(table.lines, table.rows, strict=True):
            if declared and row[j] not in known:
                known.add(row[j])
                yield f"line {line}: {row[j]!r} is not declared for {table.name(j)!r}"


def _attribute(text: str, line: int) -> tuple[str, str]:
    """The name and the type that an @attribute line gives."""
    match = _ATTRIBUTE.match(text)
    if match is None:
        raise InputError(f"line {line}: the @attribute has no name")
    return _unquoted(match[1]), match[2]


def _row(text: str, line: int, width: int) -> list[str]:
    if text.startswith("{"):
        raise InputError(f"line {line}: sparse ARFF is not read; save it as dense rows")
    # ARFF lets a comment end a row; a % inside quotes starts none.
    text = re.sub(rf"({_QUOTED})|\s+%.*", lambda match: match[1] or "", text)
    for separator in ",\t ":
        cells = _fields(text, separator)
        if len(cells) >= width and not any(cells[width:]):
            return cells[:width]
        if len(cells) > 1:
            break
    raise InputError(
        f"line {line}: ragged rows: its length is {len(cells)}, but the header "
        f"declares {width} attributes"
    )


def _fields(text: str, separator: str = ",") -> list[str]:
    """One line's fields, in whichever of the two quotes it uses."""
    opening = re.search(r"""(?:^|[,\s])(['"])""", text)
    quote = opening[1] if opening else '"'
    reader = csv.reader(
        [text],
        delimiter=separator,
        quotechar=quote,
        escapechar="\\",
        skipinitialspace=True,
    )
    # A line may use both quotes, and the reader has taken off only the first kind.
    other = "'" if quote == '"' else '"'
    cells = [cell.strip() for cell in next(reader)]
    return [
        _unquoted(cell) if cell.startswith(other) and f"\\{other}" not in text else cell
        for cell in cells
    ]


def _unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if re.fullmatch(_QUOTED, word) else word
