"""Tables 4 to 6: what follows from a table of scores in the shape of Table 3."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Row
from reference.evaluation import friedman, holm_against_control
from reference.experiments.lernmatrix import printed

PRINTED_SCORES = tuple(printed.TABLE_3.values())


@dataclass(frozen=True)
class Standing:
    """One method's figure, as printed and as recomputed."""

    method: str
    published: float
    measured: int | Fraction


@dataclass(frozen=True)
class HolmFigures:
    """The three figures in a row of Table 6."""

    z: float
    p: float
    threshold: float


@dataclass(frozen=True)
class PostHoc:
    """One rival against LM(τ[9]), as printed and as recomputed."""

    method: str
    published: HolmFigures
    measured: HolmFigures
    rejected: bool


def first_places(scores: Sequence[Row]) -> list[Standing]:
    """Lernmatrix Table 4: on how many data sets each method is best, alone or not.

    >>> [standing.measured for standing in first_places(PRINTED_SCORES)]
    [8, 6, 3, 2, 3, 5, 2, 10]

    Erratum: Table 4 (could mislead). The table is right, but the commentary below it
    gives third place to the MLP, which is best on 5 data sets. That place belongs to
    3-NN, which is best on 6.

    >>> sorted(zip(printed.TABLE_4, printed.METHODS), reverse=True)[2:4]
    [(6, '3-NN'), (5, 'MLP')]

    Caveat: Table 4 counts a shared first place for each method that shares it. Of the
    10 firsts of LM(τ[9]), 3 are its alone.

    >>> sum(row[-1] > max(row[:-1]) for row in PRINTED_SCORES)
    3

    Erratum: Section 5.3 (could mislead). One sentence below Table 4 names ecoli1 twice.
    The second time, where LM(τ[9]) is far behind the best and that is Naive Bayes, it
    means ecoli3. On ecoli1 the best is 3-NN.

    >>> for name in "ecoli1", "ecoli3":
    ...     print(max(zip(printed.TABLE_3[name], printed.METHODS)))
    (0.88, '3-NN')
    (0.86, 'Naive Bayes')
    """
    return [
        Standing(method, printed.TABLE_4[j], sum(row[j] == max(row) for row in scores))
        for j, method in enumerate(printed.METHODS)
    ]


def mean_ranks(scores: Sequence[Row]) -> list[Standing]:
    """Lernmatrix Table 5: the methods by their mean rank in Friedman's test.

    >>> [float(standing.measured) for standing in mean_ranks(PRINTED_SCORES)]
    [3.0, 3.55, 3.675, 4.925, 5.1, 5.125, 5.3, 5.325]
    >>> round(friedman(PRINTED_SCORES).p, 6)
    0.004989
    """
    ranks = friedman(scores).mean_ranks
    standings = map(Standing, printed.METHODS, printed.TABLE_5, ranks)
    return sorted(standings, key=lambda standing: standing.measured)


def post_hoc(scores: Sequence[Row]) -> list[PostHoc]:
    """Lernmatrix Table 6: Holm's test of each rival against LM(τ[9]).

    >>> for row in post_hoc(PRINTED_SCORES):
    ...     z, p = row.measured.z, row.measured.p
    ...     print(f"{z:.6f} {p:.6f}", row.rejected, row.method)
    3.001562 0.002686 True C4.5
    2.969287 0.002985 True Logit
    2.743363 0.006081 True SVM
    2.711088 0.006706 True AdaBoost
    2.485164 0.012949 True 3-NN
    0.871421 0.383524 False Naive Bayes
    0.710047 0.477675 False MLP
    """
    comparisons = holm_against_control(scores, control=len(printed.METHODS) - 1)
    return [
        PostHoc(
            printed.METHODS[c.method],
            HolmFigures(*printed.TABLE_6[printed.METHODS[c.method]]),
            HolmFigures(c.z, c.p, c.threshold),
            c.rejected,
        )
        for c in sorted(comparisons, key=lambda c: c.p)
    ]
