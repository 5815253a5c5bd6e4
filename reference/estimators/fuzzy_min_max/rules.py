"""A network's boxes, read as rules in the user's units and names."""

from dataclasses import dataclass

from reference.common.aliases import Label
from reference.common.wording import one_line
from reference.estimators.fuzzy_min_max.units import Side, side_in_words


@dataclass(frozen=True, repr=False)
class Rule:
    """One box as a rule: if a row's features lie in `ranges`, its class is `label`.

    A range is (low, high), or None for a feature that the box has never observed.

    >>> Rule("a", [(10, 20), None, (3, 3)], ["cm", "kg", "legs"])
    if cm is 10 to 20 and legs is 3, then a
    """

    label: Label
    ranges: list[Side]
    feature_names: list[str]

    def __repr__(self) -> str:
        conditions = [
            f"{name} is {side_in_words(side)}"
            for name, side in zip(self.feature_names, self.ranges, strict=True)
            if side is not None
        ]
        condition = f"if {' and '.join(conditions)}, then" if conditions else "always"
        return one_line(
            f"{condition} {'no class' if self.label is None else self.label}"
        )


class Rules(list[Rule]):
    """A list of rules, which prints one on each line."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))
