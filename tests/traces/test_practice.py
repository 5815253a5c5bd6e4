"""Practice problems, judged by the papers' functions and not by the trace's words."""

import math
from fractions import Fraction
from functools import cache

import pytest

from reference import estimators
from reference.fuzzy_min_max import incremental
from reference.fuzzy_min_max.boxes import point
from reference.traces import trace
from reference.traces.methods import METHODS
from reference.traces.practice import RECIPES, practice


@cache
def problems(name):
    return [practice(name, seed) for seed in range(30)]


@pytest.mark.parametrize("name", RECIPES)
def test_thirty_seeds_give_thirty_short_problems_that_the_estimator_answers_alike(name):
    drawn = [worked.problem for worked in problems(name)]
    assert len({frozenset(map(tuple, p.X + p.queries)) for p in drawn}) == 30
    assert practice(name, 0).problem == drawn[0]
    for worked, p in zip(problems(name), drawn, strict=True):
        assert len(worked.steps) <= 22
        model = METHODS[name].estimator(**RECIPES[name].settings).fit(p.X, p.y)
        if p.queries:
            answers = [s.text for s in worked.steps if s.title.startswith("The answer")]
            assert answers == [
                f"Query {q} gets class {label}."
                for q, (label,) in enumerate(model.winners(p.queries))
            ]


def test_gfmm_meets_every_branch_and_never_chooses_among_equals():
    for worked in problems("gfmm-online"):
        X = [[Fraction(str(x)) for x in row] for row in worked.problem.X]
        patterns = map(point, X, worked.problem.y)
        steps = list(incremental.steps(list(patterns), Fraction(1, 2)))
        assert any(step.covered for step in steps)
        assert any(step.refused and step.i is None for step in steps)
        assert {len(cut.axes) for step in steps for cut in step.cuts} == {1}
        assert {len(tied) for step in steps for _, tied in step.ranked} == {1}


def test_gamma_decides_one_query_at_once_and_one_after_theta_has_grown():
    for worked in problems("gamma"):
        p, model = worked.problem, estimators.GammaClassifier(levels=None, stop="min")
        whys = model.fit(p.X, p.y).explain(p.queries)
        assert sorted(why.rounds[-1].theta for why in whys) in ([0, 1], [0, 2])


def test_enn_deletes_a_row_and_no_row_has_a_fourth_neighbour_as_near_as_its_third():
    for worked in problems("enn"):
        assert worked.steps[-1].panel.crossed
        for x in worked.problem.X:
            _, *distances = sorted(math.dist(x, other) for other in worked.problem.X)
            assert distances[2] < distances[3]


@pytest.mark.parametrize(
    ("model", "X", "y", "said"),
    [
        (
            estimators.Agglo2(theta=1, sigma=0),
            [[1], [0], [2]],
            "aaa",
            "equally similar",
        ),
        (
            estimators.AggloSM(theta=1, sigma=0),
            [[1], [0], [2]],
            "aaa",
            "equally similar",
        ),
        (estimators.OnlineGFMM(theta=1), [[1], [2], [0], [3]], "bbaa", "equally deep"),
        (estimators.RankedKNN(), [[0, 0], [1, 1]], "12", "equally steep"),
        (estimators.RankedKNN(), [[0], [1], [1]], "122", "equally soon"),
        (
            estimators.ENN(k=1, dissimilarity="scaled"),
            [[0], [1], [2]],
            "aaa",
            "Equally",
        ),
    ],
)
def test_a_trace_tells_of_each_tie_so_that_a_problem_can_avoid_it(model, X, y, said):
    assert said in " ".join(step.text for step in trace(model, X, y).steps)
