"""The shortcut of IOL-GFMM gives the literal form's boxes and winners."""

from random import Random

import pytest
from hypothesis import given

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import on_a_line, point
from reference.fuzzy_min_max.family import improved, shortcuts
from reference.fuzzy_min_max.family.counts import counted
from reference.fuzzy_min_max.shortcuts.classifier import winning_boxes
from tests.fuzzy_min_max.family.cases import points_and_theta
from tests.fuzzy_min_max.strategies import random_case


@given(points_and_theta())
def test_on_labelled_points(case):
    assert shortcuts.improved.learn(*case).boxes == improved.learn(*case).boxes


@pytest.mark.parametrize(
    "kind", ["", "intervals", "missing", "unlabelled", "intervals missing unlabelled"]
)
def test_on_every_kind_of_pattern_and_in_two_parts(kind):
    for seed in range(40):
        patterns, queries, theta, gamma = random_case(Random(seed), kind, most_rows=45)
        literal = improved.learn(patterns + queries[:1], theta, gamma)
        start = shortcuts.improved.learn(patterns, theta, gamma).boxes
        quick = shortcuts.improved.learn(queries[:1], theta, gamma, start)
        assert quick.boxes == literal.boxes
        for X in queries:
            assert winning_boxes(quick, X) == classifier.winning_boxes(literal, X)


@pytest.mark.parametrize(
    ("x", "label", "is_blocked"),
    [
        (0, "a", True),
        (0, "b", False),
        (0, None, False),
        (0.5, "a", False),
        (1, "a", True),
    ],
)
def test_only_a_box_of_another_class_blocks_every_box(x, label, is_blocked):
    boxes = list(map(counted, on_a_line([0, 1, 0.5], ["b", "b", None])))
    learner = shortcuts.improved.Learner(boxes, 1, [1])
    assert learner.is_blocked(point([x], label)) == is_blocked


def test_a_blocked_pattern_is_tried_in_two_boxes_at_most(monkeypatch):
    boxes = list(map(counted, on_a_line([0, 0.25, 0.75, 1, 0.5], "aaaab")))
    learner, tried = shortcuts.improved.Learner(boxes, 1, [1]), []
    monkeypatch.setattr(learner, "grown", lambda i, X: tried.append(i))
    learner.present(counted(point([0.5], "a")))
    assert (tried, len(learner.grid.boxes)) == ([2, 1], 6)
