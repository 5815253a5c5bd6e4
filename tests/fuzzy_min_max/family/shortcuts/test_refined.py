"""The shortcut of RFMNN gives the literal form's boxes and winners."""

from random import Random

from hypothesis import given

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import point
from reference.fuzzy_min_max.family import refined, shortcuts
from reference.fuzzy_min_max.shortcuts.classifier import best_of_class, winning_boxes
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
        beyond = [point([3 * x - 1 for x in X.v]) for X in queries[2:]]
        for X in queries + beyond:
            assert winning_boxes(quick, X) == classifier.winning_boxes(literal, X)
            for label, output in classifier.class_outputs(literal, X).items():
                assert best_of_class(quick, X, label)[0] == output


def test_a_point_in_the_unit_cube_is_classified_without_the_grids_ranking(monkeypatch):
    model = shortcuts.refined.learn([point([0, 1], "a"), point([1, 0], "b")], theta=0)
    monkeypatch.setattr(model.grid, "tiers", None)
    assert winning_boxes(model, point([0, 1])) == [0]
    assert winning_boxes(model, point([1, 1])) == [0, 1]
