"""The grid offers just the boxes that its cells allow, and so spares the work."""

from random import Random

import pytest

from reference.fuzzy_min_max.boxes import Box, on_a_line, point
from reference.fuzzy_min_max.membership import membership, simpson_membership
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.agglomerative import Merger
from reference.fuzzy_min_max.shortcuts.grid import Grid, members, span
from reference.fuzzy_min_max.ties import tiers
from tests.fuzzy_min_max.strategies import random_case


def cases(kind):
    for seed in range(30):
        patterns, queries, theta, _ = random_case(Random(seed), kind, most_rows=30)
        yield patterns, queries, theta, Grid(patterns, len(patterns[0].v))


def paired(A, B):
    return zip(span(A), span(B), strict=True)


def test_cells():
    values = [-1e300, -0.01, 0, 0.015, 1 / 64, 0.999, 1, 1.01, 1e300]
    cells = [0, 0, 0, 0, 1, 63, 63, 63, 63]
    assert span(point(values)) == list(zip(cells, cells, strict=True))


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


def test_a_grid_that_is_changed_equals_one_built_afresh():
    for boxes, queries, _, fresh in cases("intervals missing unlabelled"):
        grid = Grid([], len(boxes[0].v))
        for i, B in enumerate(boxes):
            grid.append(queries[i % 4])
            grid.replace(i, B)
        grid.labelled = {c: grid.labelled[c] for c in fresh.labelled}
        for sets in (sets for axis in grid.axes for sets in axis):
            sets[:] = [boxes & grid.everyone for boxes in sets]  # without spare places
        assert vars(fresh).items() <= vars(grid).items()


@pytest.mark.parametrize("formula", [membership, simpson_membership])
def test_the_whole_ranking_is_the_literal_one(formula):
    for boxes, (X, *_), _, grid in cases("points"):
        gamma = [2] * len(X.v)
        score = formulas.scorer(formula, grid, X, gamma)
        ceilings = formulas.ceilings(formula, gamma)
        literal = tiers({i: formula(B, X, gamma) for i, B in enumerate(boxes)})
        assert list(grid.tiers(span(X), grid.everyone, score, ceilings)) == literal


@pytest.mark.parametrize("formula", [membership, simpson_membership])
def test_the_best_of_many_boxes_is_found_by_scoring_a_few(formula):
    grid = Grid(on_a_line([k / 64 for k in range(32)], "a" * 32), n=1)
    X, scored = point([0.75]), []

    def score(B):
        scored.append(B.v[0] * 64)
        return formula(B, X, [1])

    ranking = grid.tiers(span(X), grid.everyone, score, formulas.ceilings(formula, [1]))
    assert next(ranking)[1] == [31]
    assert scored == [31, 30]


def test_a_refused_pair_is_not_tried_again_nor_by_what_it_merges_into():
    merger = Merger(on_a_line([0, 0.125, 0.375, 0.25], "aaab"), 0.5, 0, "shortest", 1)
    assert not merger.may_merge(1, 2)
    assert [list(members(c)) for c in merger.candidates[:3]] == [
        [3, 2, 1],
        [3, 0],
        [3, 0],
    ]
    merger.merge(1, 0)
    assert [list(members(c)) for c in merger.candidates[:2]] == [[3], []]
    assert merger.model().boxes[0] == Box((0,), (0.125,), "a")
