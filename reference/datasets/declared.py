"""KEEL and ARFF, the two formats that declare their columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reference.common.errors import InputError
from reference.datasets.arff_tokens import fields, tokens, value
from reference.datasets.cells import MISSING, NULL, QUOTED, is_number, is_text, unquoted
from reference.datasets.table import Table

_DIRECTIVE = re.compile(r"\s*@(relation|attribute|inputs?|outputs?|data)\b\s*", re.I)
_ATTRIBUTE = re.compile(rf"({QUOTED}|[^\s{{]+)\s*(.*)")
# In a column of strings, a word such as NA is a value and not a missing one.
_ANY_STRING = sorted(MISSING - {NULL})


@dataclass(frozen=True)
class _Attribute:
    """A column. A nominal one has `values`, and `allows` Weka's or KEEL's reading."""

    name: str
    kind: str
    values: list[str]
    allows: frozenset[str]

    @property
    def is_numeric(self) -> bool:
        return self.kind.startswith(("real", "integer", "numeric"))

    def refuses(self, cell: str) -> bool:
        if self.is_numeric:
            return is_text(cell)
        return bool(self.values) and cell not in self.allows and cell not in MISSING


def declares_columns(lines: Sequence[str]) -> bool:
    """Whether these lines are KEEL or ARFF, whatever the file is called."""
    return any(map(_DIRECTIVE.match, lines))


def parse(lines: Sequence[str]) -> Table:
    """The table in these lines, with all that its header declares."""
    attributes: list[_Attribute] = []
    roles: dict[str, list[str]] = {}
    rows, starts, in_data, has_weights = [], [], False, False
    for start, line in enumerate(map(str.strip, lines), start=1):
        if not line.strip(", \t") or line.lstrip(", \t").startswith("%"):
            continue
        if in_data:
            words = tokens(line)
            if _ends_with_weight(words):
                words, has_weights = words[:-3], True
            rows.append(_row(words, line, start, attributes))
            starts.append(start)
        elif directive := _DIRECTIVE.match(line):
            keyword, rest = directive[1].lower(), line[directive.end() :]
            if keyword == "attribute":
                attributes.append(_attribute(rest, start))
            elif keyword.startswith(("input", "output")):
                names = map(unquoted, filter(None, fields(rest)))
                roles.setdefault(keyword.removesuffix("s"), []).extend(names)
            in_data = keyword == "data"
            if in_data and tokens(rest):
                raise InputError(f"line {start}: the rows must start below @data")
        elif attributes and not line.startswith("#"):
            raise InputError(f"line {start} is no directive, and no @data precedes it")
    if not rows:
        raise InputError("there are no rows")
    remarks = ["its rows have weights, which are not used"] if has_weights else []
    return Table(
        rows,
        starts,
        names=[attribute.name for attribute in attributes],
        remarks=[*remarks, *_undeclared(attributes, rows, starts)],
        numeric=frozenset(j for j, a in enumerate(attributes) if a.is_numeric),
        nominal={
            j: a.values or _ANY_STRING
            for j, a in enumerate(attributes)
            if a.kind.startswith(("{", "string", "date"))
        },
        inputs=roles.get("input"),
        outputs=roles.get("output"),
    )


def _undeclared(
    attributes: list[_Attribute], rows: list[list[str]], lines: list[int]
) -> Iterator[str]:
    """A remark on each category that the header does not list, at its first line."""
    for j, attribute in enumerate(attributes):
        seen = set()
        for line, row in zip(lines, rows, strict=True):
            if attribute.values and row[j] not in seen and attribute.refuses(row[j]):
                seen.add(row[j])
                yield f"line {line}: {row[j]!r} is not declared for {attribute.name!r}"


def _attribute(text: str, line: int) -> _Attribute:
    match = _ATTRIBUTE.match(text)
    if match is None:
        raise InputError(f"line {line}: the @attribute has no name")
    name, kind = unquoted(match[1]), match[2]
    if kind.lower().startswith("relational"):
        raise InputError(
            f"line {line}: the attribute {name!r} is relational, so each of its cells "
            "holds a table. Only flat rows are read"
        )
    by_weka = by_keel = []
    if kind.startswith("{"):
        words = tokens(kind)[1:]
        by_keel = fields(kind[1:].rpartition("}")[0] or kind[1:])
        is_closed = words[-1:] == ["}"] and not {"'", '"'}.intersection(words)
        by_weka = words[:-1] if is_closed else by_keel
    values = list(map(unquoted, by_weka))
    allowed = frozenset([*values, *map(unquoted, by_keel)])
    return _Attribute(name, kind.lower(), values, allowed)


def _ends_with_weight(words: list[str]) -> bool:
    return len(words) > 3 and words[-3::2] == ["{", "}"] and is_number(words[-2])


def _row(
    words: list[str], text: str, line: int, attributes: list[_Attribute]
) -> list[str]:
    """Weka's reading of a row, unless KEEL's suits the attributes better."""
    if words[0] == "{":
        return _sparse_row(words, line, attributes)
    width, cells = len(attributes), fields(text)
    fitting = []
    if len(words) == width and not {"{", "}", "'", '"'}.intersection(words):
        fitting.append(words)
    if len(cells) >= width and not any(cells[width:]) and cells != words:
        fitting.append(cells[:width])
    if {"'", '"'}.intersection(words) and any(map(_is_left_open, cells)):
        raise InputError(f"line {line}: a quote is left open")
    if not fitting:
        raise InputError(
            f"line {line}: ragged rows: its length is {len(words)}, but the header "
            f"declares {width} attributes"
        )
    readings = [list(map(value, reading)) for reading in fitting]
    if len(readings) == 1:
        return readings[0]
    return min(readings, key=lambda row: sum(map(_Attribute.refuses, attributes, row)))


def _is_left_open(cell: str) -> bool:
    return cell.startswith(("'", '"')) and unquoted(cell) == cell


def _sparse_row(words: list[str], line: int, attributes: list[_Attribute]) -> list[str]:
    """A value that a sparse row omits is 0, the first category, or the empty string."""
    indices, cells = words[1:-1:2], words[2:-1:2]
    positions = [int(i) for i in indices if re.fullmatch("[0-9]{1,9}", i)]
    given = dict(zip(positions, map(value, cells), strict=False))
    is_paired = words[-1] == "}" and len(indices) == len(cells) == len(given)
    if not is_paired or max(given, default=0) >= len(attributes):
        raise InputError(
            f"line {line}: a sparse row must be like {{0 1.5, 2 a}}, with each "
            f"position from 0 to {len(attributes) - 1} given at most once"
        )
    omitted = ("0" if a.is_numeric else (a.values or [""])[0] for a in attributes)
    return [given.get(j, cell) for j, cell in enumerate(omitted)]
