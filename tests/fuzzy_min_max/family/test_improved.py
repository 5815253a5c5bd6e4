"""IOL-GFMM, in both forms. Expected values are derived by hand."""

import pytest

from reference.fuzzy_min_max.boxes import Box, interval, on_a_line, point
from reference.fuzzy_min_max.classifier import classify
from reference.fuzzy_min_max.family import improved
from reference.fuzzy_min_max.family.counts import CountedBox, counted
from tests.errors import message_of
from tests.fuzzy_min_max.family.cases import shown


@pytest.mark.parametrize(
    ("x", "labels", "boxes"),
    [
        ([0, 0.5, 0.25], "aaa", "[0, 0.5]:a(3)"),
        ([0, 0.5, 0.5], "aba", "[0, 0]:a(1) [0.5, 0.5]:b(1) [0.5, 0.5]:a(1)"),
        ([0, 0.25], [None, "a"], "[0, 0.25]:a(2)"),
        ([0, 0.5, 0.25], [None, None, "a"], "[0, 0.5]:a(3)"),
        ([0, 0.5, 0.25], ["a", "a", None], "[0, 0.5]:a(3)"),
        ([0, 0.75, 0.5, 0.625], ["a", None, None, "a"], "[0, 0]:a(1) [0.5, 0.75]:a(3)"),
    ],
)
def test_the_boxes(form, x, labels, boxes):
    assert shown(form.improved.learn(on_a_line(x, labels), theta=0.5).boxes) == boxes


def test_a_box_that_is_given_brings_its_count(form):
    start = [Box((0,), (0,), "a"), CountedBox((1,), (1,), "a", 2)]
    patterns = [CountedBox((0.75,), (0.875,), "a", 5), CountedBox((0,), (0,), "a", 3)]
    model = form.improved.learn(patterns, 0.25, start=start)
    assert shown(model.boxes) == "[0, 0]:a(4) [0.75, 1]:a(7)"


def test_a_pattern_with_membership_1_moves_no_side(form):
    patterns = [point([0, None], "a"), point([0, 0.5], "a"), point([0.25, 0.5], "a")]
    assert shown(form.improved.learn(patterns[:2], 0.5).boxes) == "[0, 0]×?:a(2)"
    assert (
        shown(form.improved.learn(patterns, 0.5).boxes) == "[0, 0.25]×[0.5, 0.5]:a(3)"
    )
    model = form.improved.learn(on_a_line([0, 1], "aa"), theta=0, gamma=0)
    assert (shown(model.boxes), model.gamma) == ("[0, 0]:a(2)", [0])


def test_an_interval_wider_than_theta_is_a_box_that_cannot_grow(form):
    patterns = [interval([0], [0.5], "a"), point([0.625], "a")]
    boxes = form.improved.learn(patterns, theta=0.25).boxes
    assert shown(boxes) == "[0, 0.5]:a(1) [0.625, 0.625]:a(1)"


def test_the_network_settles_ties_by_the_counts(form):
    model = form.improved.learn(on_a_line([0.75, 0, 0.25], "baa"), theta=0.25)
    assert (classify(model, point([0.5])), model.gamma) == ("a", [1])


def test_a_box_that_holds_a_pattern_counts_it_though_it_could_not_grow():
    boxes = [CountedBox((0,), (0.5,), "a"), CountedBox((0.5,), (1,), "a")]
    X = counted(point([0.5], "a"))
    after = improved.present(boxes, X, 0.25, [1])
    assert shown(after) == "[0, 0.5]:a(1) [0.5, 1]:a(2)"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([], 0.5), "there are no rows"),
        (([point([2])], 0.5), "row 0, column 0: 2 is outside [0, 1]"),
        (([point([0])], 2), "`theta` must be at most 1, not 2"),
        (([point([0])], 1, [1, 1]), "`gamma` has 2 values for 1 features"),
        (([CountedBox((0,), (0,), "a", 0)], 1), "`count` must be at least 1, not 0"),
        (
            ([point([0])], 1, 1, [point([0, 0])]),
            "row 0: wrong width: its length is 1, but the model learned from width 2",
        ),
    ],
)
def test_bad_input(form, arguments, message):
    assert message_of(form.improved.learn, *arguments) == message
