"""Hypothesis strategies for your own tests. They need the `oracle` extra.

The cases are small and full of ties. Their numbers are whole, or halves, quarters and
so on, which floats hold exactly, so that no verdict depends on rounding.

>>> from hypothesis import find
>>> find(cases("gamma-g"), lambda case: case["theta"] > 0)["theta"]
1
"""

from typing import Any

from reference.common.extras import require_extra
from reference.oracle.contract import Case
from reference.oracle.contracts import contract_named
from reference.oracle.generation import Cases
from reference.oracle.settings import Settings

require_extra("hypothesis", "oracle", "Hypothesis strategies")

from hypothesis import strategies as st  # noqa: E402
from hypothesis.strategies import DrawFn, SearchStrategy  # noqa: E402

__all__ = ["cases", "grid", "labelled_rows"]


def cases(name: str) -> SearchStrategy[Case]:
    """The small cases of the contract of this name."""
    generated = Cases(contract_named(name), Settings())
    drawn = st.randoms(use_true_random=False).map(generated.draw_small)
    return drawn.map(generated.repaired).filter(bool)  # type: ignore[return-value]


def grid(least: int, most: int, parts: int = 1) -> SearchStrategy[Any]:
    """Numbers from `least` to `most`, in steps of 1 / `parts`."""
    steps = st.integers(least * parts, most * parts)
    return steps if parts == 1 else steps.map(lambda step: step / parts)


@st.composite
def labelled_rows(
    draw: DrawFn, row: SearchStrategy[Any], most: int = 8
) -> tuple[list[Any], list[int]]:
    """From one row to `most`, which is 3 or more, with labels from 1 to 3."""
    # Left to itself Hypothesis favours lists too short for anything to happen in them.
    least = draw(st.sampled_from([1, most // 2, most - 2]))
    label = st.integers(1, draw(st.sampled_from([2, 3])))
    pairs = draw(st.lists(st.tuples(row, label), min_size=least, max_size=most))
    return [x for x, _ in pairs], [y for _, y in pairs]
