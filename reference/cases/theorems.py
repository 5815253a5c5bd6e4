"""The papers' lemmas and theorems, each with all its cases up to a stated size."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

from reference.cases import lernmatrix, ranked
from reference.cases.search import Case, Finding, check_all
from reference.lernmatrix import order, theorems, transform
from reference.ranked import theorems as lemmas


@dataclass(frozen=True)
class Theorem:
    """A paper's `statement`, a function that gives its `cases`, and their `size`."""

    statement: Callable[..., bool]
    cases: Callable[[], Iterable[Case]]
    size: str

    @property
    def path(self) -> str:
        """The statement's full name, as the index has it."""
        return f"{self.statement.__module__}.{self.statement.__name__}"

    def hypotheses(self) -> dict[str, str]:
        """The name and the code of each hypothesis, from its call of `assume`."""
        return {
            str(keyword.arg): ast.unparse(keyword.value)
            for node in ast.walk(ast.parse(inspect.getsource(self.statement)))
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "assume"
            for keyword in node.keywords
        }

    def check(self, without: Sequence[str] = ()) -> Finding:
        """Try every case, under all the hypotheses but those named."""
        return check_all(self._stated(without), self.cases())

    def worked_out(self, case: Case, without: Sequence[str] = ()) -> dict[str, Any]:
        """The value of each of the statement's variables, once it has judged a case."""
        values: dict[str, Any] = {}

        def watch(frame: FrameType, event: str, result: object) -> None:
            if event == "return" and frame.f_code is self.statement.__code__:
                values.update(frame.f_locals)

        earlier = sys.getprofile()
        sys.setprofile(watch)
        try:
            self._stated(without)(**case)
        finally:
            sys.setprofile(earlier)
        return case | {name: v for name, v in values.items() if name != "without"}

    def _stated(self, without: Sequence[str]) -> Callable[..., bool]:
        if "without" in inspect.signature(self.statement).parameters:
            return partial(self.statement, without=without)
        return self.statement


def _presentations() -> Iterable[Case]:
    return lernmatrix.with_every_output(lernmatrix.presentations())


def _recalls() -> Iterable[Case]:
    return lernmatrix.with_every_output(lernmatrix.recalls())


_PAIRS = "up to 5 bits"
_STORED = "up to 3 patterns of up to 3 bits"
_CHAINS = "a chain of up to 3 objects, with up to 2 features that are"
THEOREMS = [
    Theorem(order.order_is_inclusion, lernmatrix.pairs, _PAIRS),
    Theorem(theorems.sums_count_shared_ones, _presentations, _STORED),
    Theorem(theorems.most_shared_ones_wins, _recalls, _STORED),
    Theorem(theorems.subtractive_recall_as_printed, _recalls, _STORED),
    Theorem(theorems.subtractive_recall, _recalls, _STORED),
    Theorem(transform.removes_subtractive_alteration, lernmatrix.pairs, _PAIRS),
    Theorem(
        lemmas.preserving_is_separating,
        lambda: ranked.weighted_rankings(values=[0, 1, 2]),
        f"{_CHAINS} 0, 1 or 2, and weights of -1, 0 or 1",
    ),
    Theorem(
        lemmas.separating_preserves_equalized,
        lambda: ranked.with_each_equalization(ranked.weighted_rankings()),
        f"{_CHAINS} 0, 1 or missing, and weights of -1, 0 or 1",
    ),
    Theorem(
        lemmas.zero_minimum_preserves_equalized,
        lambda: ranked.with_each_equalization(ranked.rankings()),
        f"{_CHAINS} 0, 1 or missing",
    ),
]
