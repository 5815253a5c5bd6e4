"""The tests of significance."""

from reference.evaluation import friedman, holm, wilcoxon
from reference.oracle.contract import Answer, Case, Contract
from reference.oracle.contracts.lernmatrix import EXACT, slips_in_floats


def _holm(case: Case) -> list[Answer]:
    verdicts = holm(**case)
    adjusted = [verdict.adjusted_p for verdict in verdicts]
    return [{"adjusted_p": adjusted, "rejected": [v.rejected for v in verdicts]}]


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
        shape=lambda case: {
            "mean_ranks": (float,) * len(case["table"][0]),
            "statistic": float,
            "p": float,
        },
        answers=lambda case: [vars(friedman(**case))],
        decisions={
            "if all scores tie, the corrected statistic is 0": lambda case: (
                case["tie_correction"] and all(len(set(r)) == 1 for r in case["table"])
            )
        },
    ),
    Contract(
        name="holm",
        item="Lernmatrix Section 5.3",
        asks="A case has `p_values` and `alpha`. The answer is an object with the "
        "lists `adjusted_p` and `rejected`, in the order given.",
        shape=lambda case: {
            "adjusted_p": (float,) * len(case["p_values"]),
            "rejected": (int,) * len(case["p_values"]),
        },
        answers=_holm,
    ),
    Contract(
        name="wilcoxon",
        item="Gamma Section V, as reconstructed",
        asks="A case has paired scores `a` and `b`, and the `alternative`: two-sided, "
        "greater or less. The answer is an object with the exact `p`.",
        shape=lambda case: {"p": float},
        answers=lambda case: [{"p": wilcoxon(**case).p}],
        decisions={
            EXACT: lambda case: slips_in_floats([case["a"], case["b"]]),
            "zeros are dropped, and p is counted on the tied ranks": _has_ties_or_zeros,
        },
    ),
]
