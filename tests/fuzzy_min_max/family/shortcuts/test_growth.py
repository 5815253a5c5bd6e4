"""The grid finds the rivals that the literal form does, on incomplete boxes too."""

from random import Random

from reference.fuzzy_min_max import expansion
from reference.fuzzy_min_max.family import improved
from reference.fuzzy_min_max.family.shortcuts import growth
from reference.fuzzy_min_max.shortcuts.grid import Grid
from tests.fuzzy_min_max.strategies import random_case


def test_the_rivals_that_a_grown_box_meets():
    for seed in range(60):
        boxes, queries, _, _ = random_case(
            Random(seed), "intervals missing unlabelled", 12
        )
        grid, i = Grid(boxes, len(boxes[0].v)), len(boxes) - 1
        for X in queries:
            H = expansion.expand(boxes[i], X)
            met = sorted(growth.rivals_met(grid, i, H))
            assert met == list(improved.rivals_met(boxes, i, H))
