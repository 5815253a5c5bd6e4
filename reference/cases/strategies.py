"""Hypothesis strategies, for cases beyond those that can all be tried.

They need the `oracle` extra. Each gives the arguments of a statement by name, as the
functions of `reference.cases` do. Left to itself, Hypothesis would mostly store one
pattern or present all zeros, where nothing can go wrong. These never do.

>>> from hypothesis import find
>>> len(find(recalls(), lambda case: True)["x"])
2
"""

from reference.cases.search import Case
from reference.common.extras import require_extra
from reference.ranked.equalization import EQUALIZATIONS

require_extra("hypothesis", "oracle", "Hypothesis strategies")

from hypothesis import strategies as st  # noqa: E402
from hypothesis.strategies import DrawFn, SearchStrategy  # noqa: E402

__all__ = ["pairs", "rankings", "recalls", "subtractive_recalls"]


@st.composite
def pairs(draw: DrawFn) -> Case:
    """`x_alpha` and `x_beta` of 3 to 12 bits. About half have x^α ≤ x^β."""
    n = draw(st.integers(3, 12))
    x_alpha, x_beta = draw(_patterns(n)), draw(_patterns(n))
    if draw(st.booleans()):
        x_beta = list(map(max, x_alpha, x_beta))
    return {"x_alpha": x_alpha, "x_beta": x_beta}


@st.composite
def recalls(draw: DrawFn) -> Case:
    """2 to 6 different patterns `x` of 4 to 10 bits, an `x_omega`, and an `alpha`."""
    n = draw(st.integers(4, 10))
    x = draw(st.lists(_patterns(n), min_size=2, max_size=6, unique_by=tuple))
    alpha = draw(st.integers(0, len(x) - 1))
    return {"x": x, "x_omega": draw(_patterns(n)), "alpha": alpha}


@st.composite
def subtractive_recalls(draw: DrawFn, unseen: bool = True) -> Case:
    """As `recalls`, with x^ω < x^α. In many, x^ω is below another stored pattern too.

    Unless x^ω must be `unseen`, that other pattern may be x^ω itself.
    """
    case = draw(recalls())
    x, x_omega, alpha = case["x"], case["x_omega"], case["alpha"]
    kept, lost, *_ = draw(st.permutations(range(len(x_omega))))
    x_omega[kept], x_omega[lost] = 1, 0
    x[alpha] = list(map(max, x[alpha], x_omega))
    x[alpha][lost] = 1
    rival = alpha - 1
    above = list(map(max, x[rival], x_omega))
    x[rival] = draw(st.sampled_from([x[rival], above, list(x_omega)]))
    if unseen:
        complement = [1 - bit for bit in x_omega]
        case["x"] = [complement if x_mu == x_omega else x_mu for x_mu in x]
    return case


@st.composite
def rankings(draw: DrawFn) -> Case:
    """3 to 6 objects `x` with gaps, 2 to 8 pairs `J`, and an `equalization`."""
    n = draw(st.integers(2, 4))
    row = st.lists(st.sampled_from([1, 0, 2, -1, 0.5, None]), min_size=n, max_size=n)
    x = draw(st.lists(row, min_size=3, max_size=6, unique_by=tuple))
    pair = st.permutations(range(len(x))).map(lambda order: (order[0], order[1]))
    J = draw(st.lists(pair, min_size=2, max_size=8, unique=True))
    return {"x": x, "J": J, "equalization": draw(st.sampled_from(EQUALIZATIONS))}


def _patterns(n: int) -> SearchStrategy[list[int]]:
    """Patterns of n bits, with at least one 1."""
    return st.integers(1, 2**n - 1).map(lambda k: list(map(int, f"{k:0{n}b}")))
