"""The grid offers just the boxes that its cells allow, and ranks them rightly."""

from random import Random

import pytest

from reference.fuzzy_min_max.membership import membership, simpson_membership
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.rings import members
from reference.fuzzy_min_max.ties import tiers
from tests.fuzzy_min_max.strategies import random_case


def cases(kind):
    for seed in range(30):
        patterns, queries, theta, _ = random_case(Random(seed), kind, most_rows=30)
        yield patterns, queries, theta, Grid(patterns, len(patterns[0].v))


def paired(A, B):
    return zip(span(A), span(B), strict=True)


def test_near_is_a_gap_of_at_most_r_cells_on_every_axis():
    for boxes, queries, _, grid in cases("intervals missing"):
        for X, r in zip(queries, [0, 1, 15, 62], strict=True):
            assert set(members(grid.near(span(X), r, grid.everyone))) == {
                i
                for i, B in enumerate(boxes)
                if all(max(a - d, c - b) <= r for (a, b), (c, d) in paired(B, X))
            }


def test_fitting_is_a_reach_of_at_most_theta_and_a_cell():
    for boxes, queries, theta, grid in cases("intervals"):
        most = int(64 * theta) + 1
        for X in queries:
            assert set(members(grid.fitting(span(X), theta, grid.everyone))) == {
                i
                for i, B in enumerate(boxes)
                if all(max(b - c, d - a) <= most for (a, b), (c, d) in paired(B, X))
            }


@pytest.mark.parametrize("formula", [membership, simpson_membership])
def test_the_whole_ranking_is_the_literal_one(formula):
    for boxes, (X, *_), _, grid in cases("points"):
        gamma = [2] * len(X.v)
        score = formulas.scorer(formula, grid, X, gamma)
        ceilings = formulas.ceilings(formula, gamma)
        literal = tiers({i: formula(B, X, gamma) for i, B in enumerate(boxes)})
        assert list(grid.tiers(span(X), grid.everyone, score, ceilings)) == literal
