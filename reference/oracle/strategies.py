"""Hypothesis strategies for the contracts' cases. They need the `oracle` extra.

The cases are small and full of ties. Their numbers are whole, or halves, quarters and
so on, which floats hold exactly, so that no verdict hangs on a last bit.

>>> from hypothesis import find
>>> find(cases("gamma-g"), lambda case: case["theta"] > 0)
{'x': [], 'y': [], 'theta': 1}
"""

from collections.abc import Callable
from functools import partial
from itertools import chain, combinations
from operator import itemgetter
from typing import Any

from reference.common.extras import require_extra
from reference.fuzzy_min_max.similarity import MEASURES
from reference.gamma.similarity import dissimilarities, gbs_dissimilarities
from reference.oracle.contract import Case
from reference.oracle.contracts import contract_named

require_extra("hypothesis", "oracle", "generated cases")

from hypothesis import strategies as st  # noqa: E402
from hypothesis.strategies import DrawFn, SearchStrategy  # noqa: E402

__all__ = ["cases", "grid", "labelled_rows"]

_Params = dict[str, SearchStrategy[Any]]


def cases(name: str) -> SearchStrategy[Case]:
    """The cases of the contract of this name."""
    return _STRATEGIES[contract_named(name).name]()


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


@st.composite
def _distinct_rows(
    draw: DrawFn, values: list[Any], width: int
) -> tuple[list[Any], list[int]]:
    """Two classes, and no value twice in a feature: the cases that no tie decides."""
    cells = st.tuples(*[st.sampled_from(values)] * width, st.integers(1, 2))
    each_feature = tuple(itemgetter(j) for j in range(width))
    least = draw(st.sampled_from([1, 4, 6]))
    rows = draw(st.lists(cells, min_size=least, max_size=8, unique_by=each_feature))
    return [list(row[:-1]) for row in rows], [row[-1] for row in rows]


def _case(X: Any, y: Any, queries: Any = None, **params: Any) -> Case:
    asked = {} if queries is None else {"queries": queries}
    return {"X": X, "y": y, **asked, "params": params}


def _on_a_line(x: list[int], y: list[int], **params: Any) -> Case:
    case = _case([[value] for value in x], y, dissimilarity="euclidean", **params)
    return {**case, "d": dissimilarities(x, lambda a, b: abs(a - b))}


def _row(value: SearchStrategy[Any], width: int) -> SearchStrategy[list[Any]]:
    return st.lists(value, min_size=width, max_size=width)


def _queries(row: SearchStrategy[Any]) -> SearchStrategy[list[Any]]:
    return st.lists(row, min_size=1, max_size=4)


def _optional(params: _Params) -> SearchStrategy[dict[str, Any]]:
    return st.fixed_dictionaries({}, optional=params)


_WIDTH = st.integers(1, 3)
_BIT = st.integers(0, 1)
_GAMMA = st.sampled_from([1, 2, 4])


def _johnson_mobius() -> SearchStrategy[Case]:
    values = st.lists(grid(-5, 5) | grid(-1, 1, 4), min_size=1, max_size=4)
    decimals = st.sampled_from([None, 0, 1])
    return st.fixed_dictionaries({"values": values, "decimals": decimals})


@st.composite
def _original(draw: DrawFn) -> Case:
    row = _row(_BIT, draw(st.integers(1, 5)))
    return _case(*draw(labelled_rows(row)), draw(_queries(row)))


@st.composite
def _numeric(draw: DrawFn, params: Callable[[int], SearchStrategy[Any]]) -> Case:
    """Features that are whole or halves, and queries that may pass their range."""
    parts = draw(st.lists(st.sampled_from([1, 1, 2]), min_size=1, max_size=4))
    row = st.tuples(*(grid(-2 // n, 2 // n, n) for n in parts)).map(list)
    query = st.tuples(*(grid(-3, 3, n) | grid(-1, 1, 2) for n in parts)).map(list)
    X, y = draw(labelled_rows(row))
    return _case(X, y, draw(_queries(row | query)), **draw(params(len(parts))))


@st.composite
def _gamma_g(draw: DrawFn) -> Case:
    y = draw(st.lists(_BIT, max_size=6))
    x = draw(_row(_BIT, len(y)) | st.lists(_BIT, max_size=len(y)))
    return {"x": x, "y": y, "theta": draw(st.integers(0, 4))}


@st.composite
def _gbs(draw: DrawFn) -> Case:
    row = _row(draw(st.sampled_from([grid(0, 6), grid(0, 2, 2)])), draw(_WIDTH))
    return {"X": draw(st.lists(row, min_size=1, max_size=6))}


@st.composite
def _graph(draw: DrawFn) -> Case:
    size = draw(st.integers(1, 5))
    d = [[0] * size for _ in range(size)]
    for x, y in combinations(range(size), 2):
        d[x][y] = d[y][x] = draw(grid(0, 6))
    return {"d": d}


@st.composite
def _editor(draw: DrawFn, params: _Params) -> Case:
    chosen = draw(_optional(params))
    if draw(st.booleans()):
        row = _row(grid(0, 6), draw(st.integers(1, 4)))
        X, y = draw(labelled_rows(row))
        return {**_case(X, y, **chosen), "d": gbs_dissimilarities(X)}
    return _on_a_line(*draw(_points()), **chosen)


def _points() -> SearchStrategy[tuple[list[int], list[int]]]:
    # No two pairs of these are equally far apart.
    ruler = _distinct_rows([0, 1, 4, 9, 15, 22, 32, 34], width=1)
    return labelled_rows(grid(0, 20)) | ruler.map(lambda Xy: ([*chain(*Xy[0])], Xy[1]))


@st.composite
def _condenser(draw: DrawFn, params: _Params) -> Case:
    """Distinct points, since no selection can tell equal ones apart."""
    label_at = dict(zip(*draw(_points()), strict=True))
    return _on_a_line(
        list(label_at), list(label_at.values()), **draw(_optional(params))
    )


@st.composite
def _membership(draw: DrawFn) -> Case:
    sides = st.tuples(*[_row(grid(0, 1, 8), 2).map(sorted)] * 2, _GAMMA)
    features = draw(st.lists(sides, min_size=1, max_size=3))
    columns = zip(*([*B, *X, gamma] for B, X, gamma in features), strict=True)
    names = "v", "w", "lower", "upper", "gamma"
    return dict(zip(names, map(list, columns), strict=True))


@st.composite
def _network(draw: DrawFn, params: _Params) -> Case:
    width, sixteenths = draw(_WIDTH), [step / 16 for step in range(17)]
    coarse = _row(grid(0, 1, draw(st.sampled_from([4, 8]))), width)
    X, y = draw(labelled_rows(coarse) | _distinct_rows(sixteenths, width))
    theta = st.sampled_from([1, 0.5, 0.25, 0.75, 0.375, 0.125, 0])
    chosen = draw(st.fixed_dictionaries({"theta": theta, "gamma": _GAMMA, **params}))
    return _case(X, y, **chosen)


@st.composite
def _cpl(draw: DrawFn) -> Case:
    value = grid(-3, 3, draw(st.sampled_from([1, 1, 4])))
    priced = st.tuples(_row(value, draw(_WIDTH)), st.sampled_from([1, 2, 3, 0.25]))
    pairs = draw(st.lists(priced, min_size=draw(st.integers(1, 5)), max_size=7))
    return {"vectors": [r for r, _ in pairs], "prices": [price for _, price in pairs]}


@st.composite
def _ranked(draw: DrawFn) -> Case:
    value = st.sampled_from([0, 1, 2, 3, -1, -2, None, None])
    row = _row(value, draw(_WIDTH))
    X, y = draw(labelled_rows(row, most=5))
    if len(set(y)) == 1:  # one class would leave no pairs
        X, y = [*X, draw(row)], [*y, y[0] % 3 + 1]
    k = draw(st.integers(1, len(X)))
    equalization = draw(st.sampled_from(["intersection", "union"]))
    return _case(X, y, draw(_queries(row)), k=k, equalization=equalization)


@st.composite
def _friedman(draw: DrawFn) -> Case:
    row = _row(grid(0, 1, 8), draw(st.integers(2, 4)))
    return {
        "table": draw(st.lists(row, min_size=2, max_size=6)),
        "higher_is_better": draw(st.booleans()),
        "tie_correction": draw(st.booleans()),
    }


def _holm() -> SearchStrategy[Case]:
    p_values = st.lists(grid(0, 1, 64).map(lambda p: p * p), min_size=1, max_size=5)
    alpha = st.sampled_from([0.0625, 0.125, 0.25])
    return st.fixed_dictionaries({"p_values": p_values, "alpha": alpha})


@st.composite
def _wilcoxon(draw: DrawFn) -> Case:
    pairs = draw(st.lists(_row(grid(0, 1, 16), 2), min_size=1, max_size=8))
    a, b = map(list, zip(*pairs, strict=True))
    alternative = draw(st.sampled_from(["two-sided", "greater", "less"]))
    return {"a": a, "b": b, "alternative": alternative}


_K: _Params = {"k": st.sampled_from([1, 2, 4])}
_agglomerative = partial(
    _network,
    {
        "sigma": st.sampled_from([0, 0.5, 0.75, 0.875]),
        "measure": st.sampled_from(list(MEASURES)),
    },
)
_STRATEGIES: dict[str, Callable[[], SearchStrategy[Case]]] = {
    "johnson-mobius": _johnson_mobius,
    "lernmatrix-original": _original,
    "lm-tau9": partial(_numeric, lambda width: _optional({"decimals": grid(0, 1)})),
    "gamma-g": _gamma_g,
    "gamma": partial(
        _numeric, lambda width: _optional({"weights": _row(grid(1, 3), width)})
    ),
    "gbs": _gbs,
    "gabriel-graph": _graph,
    "relative-neighbourhood-graph": _graph,
    "maximum-similarity-graph": _graph,
    "enn": partial(_editor, _K),
    "gge": partial(_editor, {}),
    "rnge": partial(_editor, {}),
    "mseditb": partial(_editor, {}),
    "renn": partial(_editor, _K),
    "all-knn": partial(_editor, _K),
    "cnn": partial(_condenser, {}),
    "snn": partial(_condenser, {}),
    "gcnn": partial(_condenser, {"r": st.sampled_from([0, 0.25, 0.75])}),
    "membership": _membership,
    "gfmm-online": partial(_network, {}),
    "fmnn": partial(_network, {}),
    "efmnn": partial(_network, {}),
    "knefmnn": partial(_network, {"k": st.integers(1, 3)}),
    "agglo-sm": _agglomerative,
    "agglo-2": _agglomerative,
    "cpl-minimum": _cpl,
    "ranked": _ranked,
    "friedman": _friedman,
    "holm": _holm,
    "wilcoxon": _wilcoxon,
}
