"""The quick forms of growth agree with the literal ones, on incomplete boxes too."""

from random import Random

from reference.fuzzy_min_max import agglomerative, expansion
from reference.fuzzy_min_max.family import improved
from reference.fuzzy_min_max.family.shortcuts import growth
from reference.fuzzy_min_max.shortcuts.grid import Grid
from tests.fuzzy_min_max.strategies import random_case


def test_the_hull_and_the_boxes_that_it_meets():
    for seed in range(60):
        boxes, queries, _, _ = random_case(
            Random(seed), "intervals missing unlabelled", 12
        )
        grid, i = Grid(boxes, len(boxes[0].v)), len(boxes) - 1
        for X in queries:
            H = growth.expand(boxes[i], X)
            assert H == expansion.expand(boxes[i], X)
            for B in boxes:
                assert (
                    growth.meet(H, B) == growth.meet(B, H) == agglomerative.meet(H, B)
                )
            met = sorted(growth.rivals_met(grid, i, H))
            assert met == list(improved.rivals_met(boxes, i, H))
