"""Trying a statement on every case, up to its first counterexample."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from reference.common.hypotheses import UnmetHypothesis

# The arguments of a statement, by name.
Case = dict[str, Any]


@dataclass(frozen=True)
class Finding:
    """How many cases were `tried`, how many `met` the hypotheses, and any failure.

    `counterexample` is the first case that met them and failed, or else None.
    """

    tried: int
    met: int
    counterexample: Case | None


def check_all(statement: Callable[..., bool], cases: Iterable[Case]) -> Finding:
    """Call a statement with the arguments of each case, until it answers False.

    Our cases come smallest first, so no counterexample is smaller than the one found.

    >>> check_all(lambda n: n * n >= 2 * n, [{"n": n} for n in range(9)])
    Finding(tried=2, met=2, counterexample={'n': 1})
    """
    tried = met = 0
    for case in cases:
        tried += 1
        try:
            holds = statement(**case)
        except UnmetHypothesis:
            continue
        met += 1
        if not holds:
            return Finding(tried, met, case)
    return Finding(tried, met, None)
