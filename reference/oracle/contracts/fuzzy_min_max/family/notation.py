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


# For the key of each table of numbers, the key of its categories.
CATEGORIES = {"X": "categories", "queries": "query_categories"}


class Mixed(Counted):
    """A row also has its categories, and a box its `tallies`."""

    def patterns(self, case: Case) -> list[Box]:
        empty = [Box((), (), label) for label in case["y"]]
        parts = super().patterns(case) if any(case["X"]) else empty
        return self._with_categories(case, "X", parts)

    def queries(self, case: Case) -> list[Box]:
        if "queries" not in case:
            return []
        empty = [Box((), ()) for _ in case["queries"]]
        parts = super().queries(case) if any(case["X"] + case["queries"]) else empty
        return self._with_categories(case, "queries", parts)

    def _with_categories(self, case: Case, key: str, parts: Sequence[Box]) -> list[Box]:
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
        estimator = with_categorical_features(estimator, range(n, n + r))
        return super().learned_by(estimator, case)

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
    """A tally from its pairs. Counts of one category add up, and 0 is left out."""
    total = Counter[int]()
    for category, count in pairs:
        total[category] += count
    return {category: count for category, count in total.items() if count}
