"""The shortcut of IOL-GFMM gives the literal form's boxes and winners."""

from random import Random

import pytest
from hypothesis import given

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.family import improved, shortcuts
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
