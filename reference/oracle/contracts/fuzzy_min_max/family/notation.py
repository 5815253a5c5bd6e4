"""How counts, categories and tallies are written in the cases and the answers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from reference.common.checks import check_width
from reference.common.errors import InputError
from reference.estimators.categories import with_categorical_features
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.family.counts import CountedBox, counted
from reference.fuzzy_min_max.family.tallies import MixedBox, with_categories
from reference.oracle.contract import Answer, Case
from reference.oracle.contracts.fuzzy_min_max.notation import Notation
from reference.oracle.shapes import Shape


class Counted(Notation):
    """A box also has its `count`."""

    def patterns(self, case: Case) -> list[Box]:
        return [counted(X) for X in super().patterns(case)]

    def as_object(self, B: Any) -> dict[str, Any]:
        return super().as_object(B) | {"count": B.count}

    def as_box(self, B: dict[str, Any]) -> Box:
        return CountedBox(tuple(B["v"]), tuple(B["w"]), B["label"], B["count"])

    def box_shape(self, case: Case) -> dict[str, Shape]:
        return super().box_shape(case) | {"count": int}


# Beside each table of numbers, the key of its categories.
CATEGORIES = {"X": "categories", "queries": "query_categories"}


class Mixed(Counted):
    """A row also has its categories, and a box its `tallies`."""

    def patterns(self, case: Case) -> list[Box]:
        parts = [Box((), (), label) for label in case["y"]]
        return self._joined(
            case, "X", super().patterns(case) if any(case["X"]) else parts
        )

    def queries(self, case: Case) -> list[Box]:
        if "queries" not in case:
            return []
        parts = [Box((), ()) for _ in case["queries"]]
        has_numbers = any(case["X"]) or any(case["queries"])
        return self._joined(
            case, "queries", super().queries(case) if has_numbers else parts
        )

    def _joined(self, case: Case, key: str, parts: Sequence[Box]) -> list[Box]:
        table = case[CATEGORIES[key]]
        check_width(table + case["categories"][:1])
        if not len(table) == len(parts) == len(case[key]):
            raise InputError(f"`{CATEGORIES[key]}` must have a row for each of `{key}`")
        if any(type(a) is not int for row in table for a in row):
            raise InputError(
                f"the categories in `{CATEGORIES[key]}` must be whole numbers"
            )
        return list(map(with_categories, parts, table))

    def rows(self, case: Case, key: str) -> list[list[Any]]:
        pairs = zip(case[key], case[CATEGORIES[key]], strict=True)
        return [[*numbers, *map(str, categories)] for numbers, categories in pairs]

    def learned_by(self, estimator: Any, case: Case) -> Answer:
        """Our own estimator is told that the numerals in its rows are categories."""
        n, r = len(case["X"][0]), len(case["categories"][0])
        return super().learned_by(
            with_categorical_features(estimator, range(n, n + r)), case
        )

    def as_object(self, B: Any) -> dict[str, Any]:
        pairs = (h.items() if isinstance(h, Mapping) else h for h in B.tallies)
        tallies = [[[int(a), n] for a, n in h] for h in pairs]
        return super().as_object(B) | {"tallies": tallies}

    def as_box(self, B: dict[str, Any]) -> Box:
        tallies = tuple(map(_tally, B["tallies"]))
        return MixedBox(**vars(super().as_box(B)), tallies=tallies)

    def box_shape(self, case: Case) -> dict[str, Shape]:
        tally: Shape = [(int, int)]
        return super().box_shape(case) | {
            "tallies": (tally,) * len(case["categories"][0])
        }


def _tally(pairs: list[list[int]]) -> dict[Any, int]:
    """Two pairs of one category add up, and a count of 0 says nothing."""
    total = Counter[int]()
    for category, count in pairs:
        total[category] += count
    return {category: count for category, count in total.items() if count}
