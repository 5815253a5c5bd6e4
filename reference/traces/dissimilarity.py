"""The first steps of a selector's trace: how unlike each pair of rows is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from reference.common.decimals import exact, is_constant, square_root
from reference.common.inputs import plain_parameter
from reference.common.tables import Table
from reference.estimators import Selector
from reference.gamma import similarity
from reference.gamma.coding import coded, feature_scales
from reference.gamma.similarity import Matrix
from reference.traces.gamma import coding, unit
from reference.traces.notation import grouped, name, number
from reference.traces.problem import Problem, Rows
from reference.traces.record import Step, table


@dataclass(frozen=True)
class Distances:
    """The matrix D, its exact `squares`, and the `steps` that arrive at it."""

    D: Matrix
    squares: Matrix
    steps: list[Step]


def measured(selector: Selector, problem: Problem) -> Distances:
    """The dissimilarities that the selector's parameters ask for."""
    d, X = selector._chosen_dissimilarity(), problem.X
    if d == "gbs":
        return _by_gbs(selector, problem)
    if callable(d):
        D = similarity.dissimilarities(X, lambda a, b: exact(plain_parameter(d(a, b))))
        squares, said = _squared(D), "These are the values of your own function."
    else:
        said = "These are the Euclidean distances between the rows."
        if d == "scaled":
            X = _divided_by_ranges(X)
            said += " Each difference is first divided by the range of its feature."
        squares = similarity.dissimilarities(X, _squared_distance)
        D = [[square_root(exact(square)) for square in row] for row in squares]
    said += " The paper's own measure is GBS, which dissimilarity='gbs' takes."
    step = Step("Section II-A", "The dissimilarities", said, _table(D, problem))
    return Distances(D, squares, [step])


def _by_gbs(selector: Selector, problem: Problem) -> Distances:
    setting = plain_parameter(selector.decimals), plain_parameter(selector.levels)
    scales, ddof = feature_scales(problem.X, *setting), plain_parameter(selector.ddof)
    steps, e = list(coding(scales, problem)), coded(problem.X, *setting)
    rows = []
    for j, sigma in enumerate(similarity.tolerances(e, ddof)):
        values = [e_k[j] for e_k in e]
        variance, divisor = similarity.variance(values, ddof), max(len(e) - ddof, 1)
        rows.append(
            [
                problem.features[j],
                number(Fraction(sum(values), len(values))),
                f"{grouped(variance * divisor)} / {divisor} = {number(variance)}",
                number(square_root(variance)),
                f"{sigma}, or {number(sigma * unit(scales[j]))} in your units",
            ]
        )
    said = (
        "Each feature's standard deviation σ takes the place of θ. Its square is the "
        "sum of the integers' squared distances from their mean, over "
        f"{'N − 1' if ddof else 'N'}. Integers differ by whole numbers, so σ can be "
        "rounded down."
    )
    header = ["feature", "mean", "σ²", "σ", "largest difference that matches"]
    working, used = table(header, rows), [similarity.variance] if ddof else []
    steps.append(Step("Eq. (7)", "The tolerances", said, working, formulas=used))
    D, p = similarity.gbs_dissimilarities(e, ddof), len(scales)
    said = (
        "GBS counts the features on which two rows match. The table has their "
        f"dissimilarity d = {p} − GBS, which is the number on which they do not."
    )
    step = Step("Eq. (6)", "The dissimilarities", said, _table(D, problem))
    step = replace(step, formulas=[similarity.gbs, similarity.gbs_dissimilarities])
    return Distances(D, _squared(D), [*steps, step])


def _divided_by_ranges(X: Rows) -> Rows:
    ends = [(min(column), max(column)) for column in zip(*X, strict=True)]
    ranges = [1 if is_constant(a, b) else exact(b) - exact(a) for a, b in ends]
    return [[exact(v) / r for v, r in zip(x, ranges, strict=True)] for x in X]


def _squared_distance(a: Sequence[Any], b: Sequence[Any]) -> Fraction:
    return Fraction(sum((exact(s) - exact(t)) ** 2 for s, t in zip(a, b, strict=True)))


def _squared(D: Matrix) -> Matrix:
    return [[d**2 for d in row] for row in D]


def _table(D: Matrix, problem: Problem) -> Table:
    rows = [[x, name(problem.y[x]), *map(number, D[x])] for x in range(len(D))]
    return table(["row", "class", *range(len(D))], rows)
