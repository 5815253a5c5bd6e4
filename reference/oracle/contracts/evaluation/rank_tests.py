"""The tests of significance."""

from dataclasses import replace
from random import Random

from reference.evaluation import friedman, holm, iman_davenport, wilcoxon
from reference.evaluation.signed_rank import ALTERNATIVES
from reference.oracle.classifiers import EXACT_DECIMALS, has_inexact_floats
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.layout import Layout
from reference.oracle.tables import Sizes, decimal_rows, few_rows, grid

_RANKS = (
    "Rank the k scores of each of the N rows from 1 for the best, and give equal "
    "scores the mean of their ranks. With R_j the mean rank of column j, Friedman's "
    "statistic is S = 12N / (k(k + 1)) × Σ (R_j - (k + 1) / 2)²."
)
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


def _with_options(rng: Random, case: Case) -> Case:
    return case | {name: rng.random() < 0.5 for name in _FRIEDMAN_OPTIONS}


_SCORES = Generators(
    _few_scores,
    _many_scores,
    layout=Layout({"rows": ["table"], "features": ["table.*"]}, values=["table"]),
    axes=["rows", "features", "magnitude", "digits"],
    cost=lambda s: s.rows * (3 + s.features) * (12 + s.features / 2),
    case_from_rows=lambda rng, rows, sizes: {"table": rows.X},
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
    return {"p_values": [p * p for p in roots], "alpha": rng.choice([1, 2, 4]) / 16}


def _many_p_values(rng: Random, sizes: Sizes) -> Case:
    """Most are near α / N, so that some are rejected and some are not."""
    parts, alpha = 2 ** (24 if sizes.single_precision else 40), 1 / 16
    near = int(min(1, 4 * alpha / sizes.rows) * parts)
    p = [rng.randint(0, rng.choice([near, near, parts])) for _ in range(sizes.rows)]
    p = rng.choices(p[:5], k=len(p)) if sizes.duplicates else p
    return {"p_values": [p_i / parts for p_i in p], "alpha": alpha}


def _wilcoxon(case: Case) -> list[Answer]:
    test = wilcoxon(case["a"], case["b"], case.get("alternative", "two-sided"))
    return [{"p": test.p}]


def _paired(rng: Random, pairs: list[list[float]]) -> Case:
    a, b = map(list, zip(*pairs, strict=True))
    return {"a": a, "b": b, "alternative": rng.choice(ALTERNATIVES)}


def _many_pairs(rng: Random, sizes: Sizes) -> Case:
    # Scores with decimals stay below 1000, as real ones do.
    bound = min(sizes.bound, 1000 * 10**sizes.digits) if sizes.digits else sizes.bound
    span = min(sizes.magnitude, bound)
    pairs = decimal_rows(rng, replace(sizes, features=2, magnitude=span, bound=bound)).X
    return _paired(rng, [rng.sample(pair, 2) for pair in pairs])


def _has_ties_or_zeros(case: Case) -> bool:
    sizes = [abs(a - b) for a, b in zip(case["a"], case["b"], strict=True)]
    return len({0, *sizes}) <= len(sizes)


CONTRACTS = [
    Contract(
        name="friedman",
        item="Lernmatrix Eq. (67), Fuzzy Eq. (7)",
        asks="A case has a `table` with a row for each data set, `higher_is_better` "
        "and `tie_correction`. The answer is an object with `mean_ranks`, `statistic` "
        "and `p`.",
        rule=f"{_RANKS} The tie correction divides S by 1 - Σ (t³ - t) / (Nk(k² - 1)), "
        "where t is the size of each group of equal scores in a row. Then p is the "
        "upper tail at S of χ² with k - 1 degrees of freedom.",
        shape=lambda case: {
            "mean_ranks": (float,) * len(case["table"][0]),
            "statistic": float,
            "p": float,
        },
        answers=_friedman,
        decisions={
            "if all scores tie, the corrected statistic is 0": lambda case: (
                case.get("tie_correction")
                and all(len(set(row)) == 1 for row in case["table"])
            )
        },
        generators=replace(
            _SCORES,
            small=lambda rng: _with_options(rng, _few_scores(rng)),
            large=lambda rng, sizes: _with_options(rng, _many_scores(rng, sizes)),
            case_from_rows=lambda rng, rows, sizes: _with_options(
                rng, {"table": rows.X}
            ),
        ),
    ),
    Contract(
        name="iman-davenport",
        item="Fuzzy Eq. (8), as reconstructed",
        asks="A case has a `table` with a row for each data set. The answer is an "
        "object with the `statistic`, which is null if it is infinite, and `p`.",
        rule=f"{_RANKS} It is not corrected for ties. The statistic is F = (N - 1)S / "
        "(N(k - 1) - S), and p is its upper tail with k - 1 and (k - 1)(N - 1) degrees "
        "of freedom. If the divisor is 0, then F is infinite and p is 0.",
        shape=lambda case: {"statistic": float | None, "p": float},
        answers=_iman_davenport,
        generators=replace(_SCORES, cost=lambda s: 2 * _SCORES.cost(s)),
    ),
    Contract(
        name="holm",
        item="Lernmatrix Section 5.3",
        asks="A case has `p_values` and `alpha`. The answer is an object with the "
        "lists `adjusted_p` and `rejected`, in the order given.",
        rule="Sort the k values from the least, and multiply them by k, k - 1 and so "
        "on down to 1. A value's adjusted p is the greatest of these products up to "
        "its own, but at most 1. It is rejected if that is at most `alpha`.",
        shape=lambda case: {
            "adjusted_p": (float,) * len(case["p_values"]),
            "rejected": (int,) * len(case["p_values"]),
        },
        answers=_holm,
        generators=Generators(
            _few_p_values,
            _many_p_values,
            layout=Layout({"rows": ["p_values"]}, values=["p_values"]),
            axes=["rows"],
            cost=lambda s: 30 * s.rows,
        ),
    ),
    Contract(
        name="wilcoxon",
        item="Gamma Section V, as reconstructed",
        asks="A case has paired scores `a` and `b`, and the `alternative`: two-sided, "
        "greater or less. The answer is an object with the exact `p`.",
        rule="Drop the pairs with a = b. Rank the other n by the size of a - b, from 1 "
        "for the least, and give equal sizes the mean of their ranks. W is the sum of "
        "the ranks where a > b. Of all 2ⁿ subsets of the ranks, p is the share whose "
        "sum is at least W for greater, and at most W for less. For two-sided it is "
        "twice the smaller of these, but at most 1.",
        shape=lambda case: {"p": float},
        answers=_wilcoxon,
        decisions={
            EXACT_DECIMALS: lambda case: has_inexact_floats([case["a"], case["b"]]),
            "zeros are dropped, and p is counted on the tied ranks": _has_ties_or_zeros,
        },
        generators=Generators(
            lambda rng: _paired(rng, few_rows(rng, [grid(0, 1, 16)] * 2)[0]),
            _many_pairs,
            layout=Layout({"rows": ["a", "b"]}, values=["a", "b"]),
            axes=["rows", "magnitude", "digits"],
            cost=lambda s: s.rows * (40 + s.rows + s.rows**2 / 40),
        ),
    ),
]
