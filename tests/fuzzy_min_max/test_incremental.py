"""The records of incremental learning are enough to replay it."""

from random import Random

import pytest

from reference.fuzzy_min_max import incremental, variants
from reference.fuzzy_min_max.boxes import Box, on_a_line, point
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.overlap import contract_grown_box
from reference.fuzzy_min_max.parameters import sensitivities
from reference.fuzzy_min_max.ties import earlier_first
from reference.traces.fuzzy_min_max.incremental import records
from tests.fuzzy_min_max.strategies import random_case

NETWORKS = [variants.fmnn(), variants.efmnn(), variants.knefmnn(2)]


def replayed(steps, theta, passes=fits, boxes=()):
    """The boxes that the records lead to, if each does just what it says."""
    B = list(boxes)
    for step in steps:
        assert not any(passes(B[k], step.X, theta) for k in step.refused)
        if step.i is not None:
            assert passes(B[step.i], step.X, theta)
            B[step.i] = expand(B[step.i], step.X)
            assert B[step.i] == step.grown
        elif not step.covered:
            B.append(step.X)
        for cut in step.cuts:
            assert cut.before == (B[step.i], B[cut.k])
            B[step.i], B[cut.k] = cut.boxes[step.i], cut.boxes[cut.k]
        assert step.boxes == B
    return B


@pytest.mark.parametrize("kind", ["points", "intervals missing unlabelled"])
def test_replaying_the_steps_gives_the_network(kind):
    for seed in range(40):
        patterns, _, theta, gamma = random_case(Random(seed), kind, most_rows=12)
        B = replayed(incremental.steps(patterns, theta, gamma), theta)
        assert B == incremental.learn(patterns, theta, gamma).boxes


@pytest.mark.parametrize("network", NETWORKS)
def test_replaying_the_steps_of_simpsons_networks(network):
    for seed in range(40):
        patterns, _, theta, gamma = random_case(Random(seed), "points", most_rows=12)
        steps = list(
            records(patterns, network, theta, sensitivities(gamma, len(patterns[0].v)))
        )
        assert all(len(s.refused) + (s.i is not None) <= network.K for s in steps)
        B = replayed(steps, theta, network.fits)
        assert B == variants.learn(patterns, network, theta, gamma).boxes


def test_the_order_among_equal_boxes_decides_which_one_efmnn_tries():
    """Both are 0.25 from X. The later is too wide to grow, and the earlier is not."""
    boxes, X = [Box((0,), (0,), "a"), Box((0.5,), (0.75,), "a")], point([0.25], "a")

    given = boxes, X, variants.efmnn(), 0.25, [1]
    assert variants.present(*given) == [*boxes, X]
    assert variants.present(*given, earlier_first) == [
        Box((0,), (0.25,), "a"),
        boxes[1],
    ]


def test_a_step_names_every_box_that_was_tried_in_vain():
    boxes, X = [Box((0,), (0.25,), "a"), Box((0.75,), (1,), "a")], point([0.5], "a")
    assert next(incremental.steps([X], 0.25, start=boxes)).refused == [1, 0]
    for K, refused in (1, [1]), (2, [1, 0]):
        step = next(records([X], variants.knefmnn(K), 0.25, [1], boxes))
        assert step.refused == refused


def test_a_step_has_its_pattern_and_the_memberships_with_gamma_1_by_default():
    """The third point is 0.5 beyond the box [0, 0.25], and the fourth is inside it."""
    patterns = on_a_line([0, 0.25, 0.75, 0.125], "aaaa")
    steps = list(incremental.steps(patterns, 0.25))
    assert [step.X for step in steps] == patterns
    assert [step.ranked for step in steps[2:]] == [
        [(0.5, [0])],
        [(1, [0]), (0.375, [1])],
    ]
    # Simpson's membership loses only half of the distance.
    steps = list(records(patterns, variants.efmnn(), 0.25, [1]))
    assert steps[2].ranked == [(0.75, [0])]


def test_the_boxes_behind_the_one_that_grows_were_never_tried():
    """Box 0 is the nearest and too long, box 1 can grow, and box 2 is too far."""
    boxes = [Box((0.125,), (0.375,), "a"), *on_a_line([0.75, 1], "aa")]
    X = point([0.5], "a")
    assert next(incremental.steps([X], 0.25, start=boxes)).refused == [0]
    after = [boxes[0], Box((0.5,), (0.75,), "a"), boxes[2]]
    assert incremental.present(boxes, X, 0.25, [1]) == after
    for network in variants.knefmnn(2), variants.knefmnn(3):
        assert next(records([X], network, 0.25, [1], boxes)).refused == [0]
        assert variants.present(boxes, X, network, 0.25, [1]) == after


def test_learning_follows_the_given_order_and_contraction():
    tied = incremental.learn(
        on_a_line([0, 0.5, 0.25], "aaa"), 0.25, order=earlier_first
    )
    assert tied.boxes == [Box((0,), (0.25,), "a"), point([0.5], "a")]
    # The box of b grows down to 0.25, and alone gives up the overlap.
    patterns = on_a_line([0, 0.5, 1, 0.25], "aabb")
    cut = incremental.learn_adaptive(patterns, 1, 1, contraction=contract_grown_box)
    assert cut.boxes == [Box((0,), (0.5,), "a"), Box((0.5,), (1,), "b")]
