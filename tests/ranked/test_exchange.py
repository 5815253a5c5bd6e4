"""The literal solver, its certificate, and the minimum's properties."""

import random
import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import InputError
from reference.ranked import shortcuts, steps
from reference.ranked.certificate import Solution, is_certified
from reference.ranked.criterion import cpl
from reference.ranked.exchange import exchanges, minimise, vertices
from reference.ranked.line import dot, separates
from reference.ranked.shortcuts import differences, proof
from tests.ranked.peers import highs_minimum
from tests.ranked.strategies import problems, vectors


@given(problems(), st.data())
def test_the_minimum_is_certified_and_has_its_known_bounds(problem, data):
    R, gamma = problem
    n, best = len(R[0]), minimise(R, gamma)
    assert is_certified(best, R, gamma)
    assert sum(0 < a < g for a, g in zip(best.alpha, gamma, strict=True)) <= n
    assert best.minimum <= cpl(data.draw(vectors(n)), R, gamma)
    assert best.minimum == 0 or min(gamma) <= best.minimum <= sum(gamma)
    balanced = all(dot(gamma, column) == 0 for column in zip(*R, strict=True))
    assert (best.minimum == sum(gamma)) == balanced
    assert (best.minimum == 0) == separates(best.w, R)


@given(problems())
def test_the_path_runs_from_zero_to_the_minimiser_and_never_rises(problem):
    R, gamma = problem
    path = vertices(R, gamma)
    assert not any(path[0])
    assert cpl(path[-1], R, gamma) == shortcuts.minimise(R, gamma).minimum
    assert all(cpl(v, R, gamma) >= cpl(w, R, gamma) for v, w in pairwise(path))


@given(problems(most_pairs=12))
def test_the_tie_rule_is_the_walk_on_perturbed_margins(problem):
    R, gamma = problem
    margins = [1 + Fraction(1, 10**6) ** (p + 1) for p in range(len(R))]
    height = dot(gamma, margins)
    for move in exchanges(R, gamma):
        basis = move.basis
        held = [0 if q is None else margins[q] for q in basis.slots]
        w = [dot(held, column) for column in zip(*basis.b, strict=True)]
        s = [margin - dot(w, r) for margin, r in zip(margins, R, strict=True)]
        assert {p for p in range(len(R)) if s[p] > 0} == basis.penalised
        assert {p for p in range(len(R)) if s[p] == 0} == set(basis.slots) - {None}
        before, height = height, sum(gamma[p] * s[p] for p in basis.penalised)
        assert height < before


def test_of_equally_steep_edges_the_lowest_slot_is_taken():
    edges = steps.slopes(steps.start(3, 1), g=[1, -2, 2], gamma=[1])
    assert [(edge.l, edge.sign) for edge in steps.steepest(edges)] == [(1, -1), (2, 1)]
    assert vertices([[1, -2, 2]]) == [[0, 0, 0], [0, Fraction(-1, 2), 0]]


@settings(max_examples=40)
@given(problems(), st.randoms(), st.sampled_from([-3, -1, 0.1, 7]))
def test_what_leaves_the_minimum_alone(problem, generator, factor):
    R, gamma = problem
    minimum = minimise(R, gamma).minimum
    order = generator.sample(range(len(R)), len(R))
    assert minimise([R[p] for p in order], [gamma[p] for p in order]).minimum == minimum
    assert minimise([[-v for v in r] for r in R], gamma).minimum == minimum
    assert minimise([[r[0] * factor, *r[1:]] for r in R], gamma).minimum == minimum
    tripled = minimise(R, [3 * gamma[0], *gamma[1:]]).minimum
    assert minimise([R[0], R[0], *R], [gamma[0], gamma[0], *gamma]).minimum == tripled


@settings(max_examples=40)
@given(problems(), st.data())
def test_a_pair_cannot_lower_the_minimum_nor_a_feature_raise_it(problem, data):
    R, gamma = problem
    minimum = minimise(R, gamma).minimum
    assert minimise([*R, data.draw(vectors(len(R[0])))], [*gamma, 1]).minimum >= minimum
    wider = [[*r, v] for r, v in zip(R, data.draw(vectors(len(R))), strict=True)]
    assert minimise(wider, gamma).minimum <= minimum


@pytest.mark.needs("scipy")
def test_both_solvers_reach_the_minimum_of_highs():
    generator = random.Random(0)
    for _ in range(300):
        n = generator.randint(1, 6)
        x = [[generator.randint(-1, 2) for _ in range(n)] for _ in range(8)]
        J = [generator.choices(range(8), k=2) for _ in range(generator.randint(1, 20))]
        J += [J[0], (0, 0), (1, 2), (2, 3), (3, 1)][: generator.randint(0, 5)]
        R = [[b - a for a, b in zip(x[j], x[k], strict=True)] for j, k in J]
        gamma = generator.choices([1, 1, 0.5, 3], k=len(R))
        minimum = minimise(R, gamma).minimum
        assert shortcuts.minimise(R, gamma).minimum == minimum
        assert float(minimum) == pytest.approx(highs_minimum(R, gamma), abs=1e-9)


def quickly_certified(solution, R):
    return proof.is_certified(solution, differences.from_vectors(R), [1] * len(R))


HALF = Fraction(1, 2)
# For R = 1, -2, 0: w* = -1/2 misses the first margin by 3/2 and the last by 1.
TRUE = Solution([-HALF], 5 * HALF, [1, HALF, 1])


@pytest.mark.parametrize("check", [is_certified, quickly_certified])
@pytest.mark.parametrize(
    ("R", "forged"),
    [
        ([[1], [-2], [0]], replace(TRUE, w=[Fraction(0)])),
        ([[1], [-2], [0]], replace(TRUE, minimum=2)),
        ([[1], [-2], [0]], replace(TRUE, alpha=[1, HALF, HALF])),
        ([[1], [-2], [0]], replace(TRUE, alpha=[HALF, 1, 1])),
        ([[1], [-2], [0]], Solution([Fraction(0)], 3, [1, HALF, 3 * HALF])),
        ([[1], [2]], Solution([HALF], HALF, [1, -HALF])),
        ([[0, 1]], Solution([HALF, Fraction(0)], 1, [1])),
    ],
)
def test_a_certificate_that_breaks_one_condition_is_refused(check, R, forged):
    assert check(TRUE, [[1], [-2], [0]])
    assert not check(forged, R)


def test_a_certificate_needs_a_multiplier_for_each_pair():
    assert not is_certified(replace(TRUE, alpha=[1, HALF]), [[1], [-2], [0]])


@pytest.mark.parametrize("solve", [minimise, shortcuts.minimise])
@pytest.mark.parametrize(
    ("R", "prices", "message"),
    [
        ([[1], [2]], [1], "there are 1 prices for 2 pairs"),
        ([[1], [2]], [1, 0], "`prices[1]` must be positive, not 0"),
        ([[1]], [float("inf")], "`prices[0]` must be a finite number"),
        ([[1], [1, 2]], None, "ragged rows"),
        ([[None]], None, "the value is missing"),
    ],
)
def test_bad_input_is_named(solve, R, prices, message):
    with pytest.raises(InputError, match=re.escape(message)):
        solve(R, prices)
