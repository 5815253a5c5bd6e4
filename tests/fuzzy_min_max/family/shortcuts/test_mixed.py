"""The shortcut of EIOL-GFMM gives the literal form's boxes and winners."""

from random import Random

import pytest
from hypothesis import given

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.family import mixed, shortcuts
from reference.fuzzy_min_max.family.tallies import with_categories
from reference.fuzzy_min_max.shortcuts.classifier import winning_boxes
from tests.fuzzy_min_max.family.cases import mixed_cases
from tests.fuzzy_min_max.strategies import random_case


@given(mixed_cases())
def test_on_labelled_points(case):
    assert shortcuts.mixed.learn(*case).boxes == mixed.learn(*case).boxes


@pytest.mark.parametrize("kind", ["", "no numbers", "intervals missing unlabelled"])
def test_on_every_kind_of_pattern_and_in_two_parts(kind):
    for seed in range(40):
        random = Random(seed)
        *parts, theta, gamma = random_case(random, kind, most_rows=40)
        r = random.randint(0, 2)
        if kind == "no numbers":
            parts, gamma, r = [[Box((), (), X.label) for X in p] for p in parts], 1, 3
        patterns, queries = (
            [with_categories(X, random.choices("RRRGB", k=r)) for X in p] for p in parts
        )
        options = [0, 0.5, 0.95, 1], [0, 0.1, 0.5, 1], ["every", "mean"]
        settings = mixed.Settings(theta, *map(random.choice, options))
        literal = mixed.learn(patterns + queries[:1], settings, gamma)
        start = shortcuts.mixed.learn(patterns, settings, gamma).boxes
        quick = shortcuts.mixed.learn(queries[:1], settings, gamma, start)
        assert (quick.boxes, quick.alpha) == (literal.boxes, settings.alpha)
        for X in queries:
            assert winning_boxes(quick, X) == classifier.winning_boxes(literal, X)
