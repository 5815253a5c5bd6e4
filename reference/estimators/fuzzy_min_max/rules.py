"""A network's boxes, read as rules in the user's units and names."""

from dataclasses import dataclass
from typing import Any

from reference.common.aliases import Label
from reference.common.wording import one_line
from reference.estimators.fuzzy_min_max.units import side_in_words
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.family.counts import CountedBox


@dataclass(frozen=True, repr=False)
class Rule:
    """One box as a rule: if a row's features lie in `ranges`, its class is `label`.

    A range is (low, high), or None for a feature that the box has never observed. For a
    categorical feature it is a tally. `count` is the number of rows that the box has
    absorbed, if the network counts them.

    >>> Rule("a", [(10, 20), None, (3, 3)], ["cm", "kg", "legs"])
    if cm is 10 to 20 and legs is 3, then a
    >>> Rule("a", [{"red": 2, "green": 1}], ["colour"], count=3)
    if colour is red (2) or green (1), then a (3 rows)
    """

    label: Label
    ranges: list[Any]
    feature_names: list[str]
    count: int | None = None

    def __repr__(self) -> str:
        conditions = [
            f"{name} is {side_in_words(side)}"
            for name, side in zip(self.feature_names, self.ranges, strict=True)
            if side is not None
        ]
        condition = f"if {' and '.join(conditions)}, then" if conditions else "always"
        label = "no class" if self.label is None else self.label
        rows = "" if self.count is None else f" ({rows_in_words(self.count)})"
        return one_line(f"{condition} {label}{rows}")


class Rules(list[Rule]):
    """A list of rules, which prints one on each line."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


def rule_of(B: Box, ranges: list[Any], feature_names: list[str]) -> Rule:
    """The rule of a box whose sides, in the user's units, are these."""
    count = B.count if isinstance(B, CountedBox) else None
    return Rule(B.label, ranges, feature_names, count)


def rows_in_words(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
