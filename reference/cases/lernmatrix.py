"""Every small case of the Lernmatrix paper's results, the smallest first."""

from collections.abc import Iterable, Iterator
from itertools import product

from reference.cases.search import Case
from reference.lernmatrix.original import one_hot


def pairs(bits: int = 5) -> Iterator[Case]:
    """Every `x_alpha` and `x_beta` of up to so many bits."""
    for n in range(1, bits + 1):
        for x_alpha, x_beta in product(_patterns(n), repeat=2):
            yield {"x_alpha": x_alpha, "x_beta": x_beta}


def presentations(bits: int = 3, patterns: int = 3) -> Iterator[Case]:
    """Every list `x` of up to so many stored patterns, with every pattern `x_omega`.

    They are in the order of the number of bits that are stored.
    """
    sizes = product(range(1, bits + 1), range(1, patterns + 1))
    for n, m in sorted(sizes, key=lambda size: size[0] * size[1]):
        for *x, x_omega in product(_patterns(n), repeat=m + 1):
            yield {"x": x, "x_omega": x_omega}


def recalls(bits: int = 3, patterns: int = 3) -> Iterator[Case]:
    """Each of the `presentations`, with the index `alpha` of each stored pattern."""
    for case in presentations(bits, patterns):
        for alpha in range(len(case["x"])):
            yield case | {"alpha": alpha}


def with_every_output(cases: Iterable[Case]) -> Iterator[Case]:
    """Each case, with the outputs `y` of each way in which patterns can share rows."""
    outputs: dict[int, list[list[list[int]]]] = {}
    for case in cases:
        m = len(case["x"])
        if m not in outputs:
            outputs[m] = [[one_hot(k, max(ks) + 1) for k in ks] for ks in _rows(m)]
        for y in outputs[m]:
            yield case | {"y": y}


def _patterns(n: int) -> list[list[int]]:
    return [list(bits) for bits in product([0, 1], repeat=n)]


def _rows(m: int) -> list[list[int]]:
    """Every way to give m patterns their rows, numbered in the order of first use."""
    if m == 1:
        return [[0]]
    return [[*rows, k] for rows in _rows(m - 1) for k in range(max(rows) + 2)]
