"""Where a case keeps its rows, features and queries, to count or remove them.

A path such as "params.weights" leads through the objects of a case to a list. A `*`
stands for each member of a list, so "X.*" leads to every row. A path is ignored if the
case lacks it, or if it ends at a single number.
"""

import struct
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reference.common.decimals import decimals_needed


@dataclass(frozen=True)
class Layout:
    """`axes` gives the paths to the lists that have a member for each row, and so on.

    `values` names the keys that hold the data, as opposed to labels and parameters.

    >>> case = {"X": [[0, 1.25], [2, 3]], "y": [1, 2]}
    >>> TABLE.keeping(case, "features", [1])
    {'X': [[1.25], [3]], 'y': [1, 2]}
    >>> TABLE.counts(case), TABLE.magnitude(case)
    ({'rows': 2, 'features': 2, 'classes': 2}, 300)
    """

    axes: Mapping[str, Sequence[str]]
    values: Sequence[str]

    def size(self, case: dict[str, Any], axis: str) -> int:
        """How many rows, features or queries the case has."""
        first_path = self.axes[axis][0].split(".")
        return len(next(_lists(case, first_path), []))

    def keeping(
        self, case: dict[str, Any], axis: str, kept: Sequence[int]
    ) -> dict[str, Any]:
        """A copy of the case with only these of its rows, features or queries."""
        for path in self.axes[axis]:
            case = _keeping(case, path.split("."), kept)
        return case

    def without(
        self, case: dict[str, Any], axis: str, dropped: Container[int]
    ) -> dict[str, Any]:
        """A copy of the case without these of its rows, features or queries."""
        kept = [i for i in range(self.size(case, axis)) if i not in dropped]
        return self.keeping(case, axis, kept)

    def counts(self, case: dict[str, Any]) -> dict[str, int]:
        """The size on each axis that the case has, and the highest label."""
        counts = {axis: self.size(case, axis) for axis in self.axes}
        if "y" in self.axes.get("rows", ()):
            numbers = (label for label in case.get("y", []) if isinstance(label, int))
            counts["classes"] = max(numbers, default=0)
        return {axis: count for axis, count in counts.items() if count}

    def magnitude(self, case: dict[str, Any]) -> int:
        """The largest value, without its sign, in units of the last decimal place."""
        values = self._values(case)
        unit: int = 10 ** decimals_needed(value for value in values if value % 1)
        return round(max(map(abs, values), default=0) * unit)

    def fits_singles(self, case: dict[str, Any]) -> bool:
        """Whether single precision holds every value exactly."""
        values = tuple(self._values(case))
        singles = struct.Struct(f"{len(values)}f")
        return singles.unpack(singles.pack(*values)) == values

    def _values(self, case: dict[str, Any]) -> set[float]:
        found: set[float] = set()
        _collect([case.get(key) for key in self.values], found)
        return found


def _lists(part: Any, path: Sequence[str]) -> Iterator[list[Any]]:
    if not path:
        yield from [part] if isinstance(part, list) else []
    elif path[0] == "*":
        for member in part:
            yield from _lists(member, path[1:])
    elif path[0] in part:
        yield from _lists(part[path[0]], path[1:])


def _keeping(part: Any, path: Sequence[str], kept: Sequence[int]) -> Any:
    if not path:
        return [part[i] for i in kept] if isinstance(part, list) else part
    key, *rest = path
    if key == "*":
        return [_keeping(member, rest, kept) for member in part]
    return part | {key: _keeping(part[key], rest, kept)} if key in part else part


def _collect(part: Any, found: set[float]) -> None:
    for member in part.values() if isinstance(part, dict) else part:
        if isinstance(member, list | dict):
            _collect(member, found)
        elif member is not None:
            found.add(member)


# Rows, which may have labels, categories, queries, and parameters for each feature.
TABLE = Layout(
    {
        "rows": ["X", "y", "categories"],
        "queries": ["queries", "query_categories"],
        "features": [
            "X.*",
            "queries.*",
            "params.weights",
            "params.gamma",
            "params.fill",
        ],
        "categorical features": ["categories.*", "query_categories.*"],
    },
    values=["X", "queries"],
)
