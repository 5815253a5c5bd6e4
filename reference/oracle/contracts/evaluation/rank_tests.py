"""The tests of significance."""

from dataclasses import replace
from random import Random

from reference.evaluation import friedman, holm, iman_davenport, wilcoxon
from reference.evaluation.signed_rank import ALTERNATIVES
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.layout import Layout
from reference.oracle.parameters import Parameter, one_of
from reference.oracle.sizes import Sizes
from reference.oracle.tables import decimal_rows, few_rows, grid

_FRIEDMAN_OPTIONS = "higher_is_better", "tie_correction"


def _few_scores(rng: Random) -> Case:
    row, N = [grid(0, 1, 8)] * rng.randint(2, 4), rng.randint(2, 6)
    return {"table": [list(map(rng.choice, row)) for _ in range(N)]}


def _many_scores(rng: Random, sizes: Sizes) -> Case:
    # With two methods, p is too steep at S = 0 to allow for any rounding in S.
    X = decimal_rows(rng, replace(sizes, features=max(3, sizes.features))).X
    if sizes.near_ties:
        for row in X:
            row[-1] = rng.choice(row)
    return {"table": X}


_SCORES = Generators(
    _few_scores,
    _many_scores,
    layout=Layout({"rows": ["table"], "features": ["table.*"]}, values=["table"]),
    axes=["rows", "features", "magnitude", "digits"],
    cost=lambda s: s.rows * (3 + s.features) * (12 + s.features / 2),
    case_from_rows=lambda rows: {"table": rows.X},
)


def _friedman(case: Case) -> list[Answer]:
    options = {name: case[name] for name in _FRIEDMAN_OPTIONS if name in case}
    return [vars(friedman(case["table"], **options))]


def _iman_davenport(case: Case) -> list[Answer]:
    test = iman_davenport(case["table"])
    return [{"statistic": test.statistic, "p": test.p}]


def _holm(case: Case) -> list[Answer]:
    verdicts = holm(case["p_values"], case.get("alpha", 0.05))
    adjusted = [verdict.adjusted_p for verdict in verdicts]
    return [{"adjusted_p": adjusted, "rejected": [v.rejected for v in verdicts]}]


def _few_p_values(rng: Random) -> Case:
    roots = rng.choices(grid(0, 1, 64), k=rng.randint(1, 5))
    return {"p_values": [p * p for p in roots]}


def _many_p_values(rng: Random, sizes: Sizes) -> Case:
    """Most are near α / N, so that some are rejected and some are not."""
    parts = 2 ** (24 if sizes.single_precision else 40)
    near = parts // (4 * sizes.rows)
    p = [rng.randint(0, rng.choice([near, near, parts])) for _ in range(sizes.rows)]
    p = rng.choices(p[:5], k=len(p)) if sizes.duplicates else p
    return {"p_values": [p_i / parts for p_i in p]}


def _wilcoxon(case: Case) -> list[Answer]:
    test = wilcoxon(case["a"], case["b"], case.get("alternative", "two-sided"))
    return [{"p": test.p}]


def _paired(pairs: list[list[float]]) -> Case:
    a, b = map(list, zip(*pairs, strict=True))
    return {"a": a, "b": b}


def _many_pairs(rng: Random, sizes: Sizes) -> Case:
    # Scores with decimals stay below 1000, as real ones do.
    bound = min(sizes.bound, 1000 * 10**sizes.digits) if sizes.digits else sizes.bound
    span = min(sizes.magnitude, bound)
    pairs = decimal_rows(rng, replace(sizes, features=2, magnitude=span, bound=bound)).X
    return _paired([rng.sample(pair, 2) for pair in pairs])


CONTRACTS = [
    Contract(
        name="friedman",
        shape=lambda case: {
            "mean_ranks": (float,) * len(case["table"][0]),
            "statistic": float,
            "p": float,
        },
        answers=_friedman,
        generators=replace(
            _SCORES,
            parameters=dict.fromkeys(_FRIEDMAN_OPTIONS, Parameter(one_of(True, False))),
        ),
    ),
    Contract(
        name="iman-davenport",
        shape=lambda case: {"statistic": float | None, "p": float},
        answers=_iman_davenport,
        generators=replace(_SCORES, cost=lambda s: 2 * _SCORES.cost(s)),
    ),
    Contract(
        name="holm",
        shape=lambda case: {
            "adjusted_p": (float,) * len(case["p_values"]),
            "rejected": (int,) * len(case["p_values"]),
        },
        answers=_holm,
        generators=Generators(
            _few_p_values,
            _many_p_values,
            parameters={"alpha": Parameter(one_of(1 / 16, 1 / 16, 1 / 8, 1 / 4))},
            layout=Layout({"rows": ["p_values"]}, values=["p_values"]),
            axes=["rows"],
            cost=lambda s: 30 * s.rows,
        ),
    ),
    Contract(
        name="wilcoxon",
        shape=lambda case: {"p": float},
        answers=_wilcoxon,
        generators=Generators(
            lambda rng: _paired(few_rows(rng, [grid(0, 1, 16)] * 2)[0]),
            _many_pairs,
            parameters={"alternative": Parameter(one_of(*ALTERNATIVES))},
            layout=Layout({"rows": ["a", "b"]}, values=["a", "b"]),
            axes=["rows", "magnitude", "digits"],
            cost=lambda s: s.rows * (40 + s.rows + s.rows**2 / 40),
        ),
    ),
]
