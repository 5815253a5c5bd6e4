"""The shortcut of RFMNN gives the literal form's boxes and winners."""

from random import Random

from hypothesis import given

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.family import refined, shortcuts
from reference.fuzzy_min_max.shortcuts.classifier import winning_boxes
from tests.fuzzy_min_max.family.cases import points_and_theta
from tests.fuzzy_min_max.strategies import random_case


@given(points_and_theta())
def test_on_a_few_points(case):
    assert shortcuts.refined.learn(*case).boxes == refined.learn(*case).boxes


def test_on_many_points_and_in_two_parts():
    for seed in range(80):
        patterns, queries, *given = random_case(Random(seed), "", most_rows=70)
        given.append(type(given[0])([0, 0.001, 0.125][seed % 3]))
        literal = refined.learn(patterns + queries[:2], *given)
        start = shortcuts.refined.learn(patterns, *given).boxes
        quick = shortcuts.refined.learn(queries[:2], *given, start)
        assert quick.boxes == literal.boxes
        for X in queries:
            assert winning_boxes(quick, X) == classifier.winning_boxes(literal, X)
