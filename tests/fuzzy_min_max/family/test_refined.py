"""RFMNN, in both forms. Expected values are derived by hand."""

import pytest

from reference.fuzzy_min_max.boxes import interval, on_a_line, point
from reference.fuzzy_min_max.classifier import class_outputs, classify
from tests.errors import message_of
from tests.fuzzy_min_max.family.cases import shown


def test_only_the_best_box_is_tried(form):
    model = form.refined.learn(on_a_line([0, 0.25, 0.625, 0.375], "aaaa"), theta=0.25)
    assert shown(model.boxes) == "[0, 0.25]:a [0.625, 0.625]:a [0.375, 0.375]:a"


def test_of_two_best_boxes_the_later_grows(form):
    model = form.refined.learn(on_a_line([0, 0.5, 0.25], "aaa"), theta=0.25)
    assert (shown(model.boxes), model.gamma) == ("[0, 0]:a [0.25, 0.5]:a", [1])


def test_each_rival_is_split_on_its_own_shallowest_axis_from_the_oldest_on(form):
    start = [interval([0.25, 0], [1, 1], "a"), interval([0, 0.25], [1, 1], "b")]
    start += [interval([0, 0], [1, 1], "c"), interval([0.5, 0.5], [1, 1], "a")]
    model = form.refined.learn([point([0.5, 0.5], "d")], 1, 1, 0.125, start)
    assert list(map(str, model.boxes)) == [
        "[0.25, 0.375]×[0, 1]:a",
        "[0, 1]×[0.25, 0.375]:b",
        "[0, 0.375]×[0, 1]:c",
        "[0.5, 1]×[0.5, 1]:a",
        "[0.5, 0.5]×[0.5, 0.5]:d",
        "[0.625, 1]×[0, 1]:a",
        "[0, 1]×[0.625, 1]:b",
        "[0.625, 1]×[0, 1]:c",
    ]


def test_no_part_passes_either_old_end(form):
    model = form.refined.learn(on_a_line([0.25, 0.5, 0.375], "aab"), 1, epsilon=0.25)
    assert shown(model.boxes) == "[0.25, 0.25]:a [0.375, 0.375]:b [0.5, 0.5]:a"


def test_the_network_has_simpsons_membership_and_the_corner_rule(form):
    # 0.5 is 0.125 from either box. The flat one is nearer at its corners.
    start = [interval([0.25, 0], [0.375, 1], "a")]
    X, query = point([0.625, 0.5], "b"), point([0.5, 0.5])
    model = form.refined.learn([X, point([0.875, 0.5], "b")], 1, 2, start=start)
    assert class_outputs(model, query) == {"a": 0.9375, "b": 0.9375}
    assert classify(model, query) == "b"


@pytest.mark.parametrize(
    ("X", "more", "message"),
    [
        (point([0]), {}, "row 0: the label is missing"),
        (point([None], "a"), {}, "row 0, column 0: this network takes points"),
        (point([2], "a"), {}, "row 0, column 0: 2 is outside [0, 1]"),
        (point([0], "a"), {"theta": 2}, "`theta` must be at most 1"),
        (point([0], "a"), {"epsilon": -1}, "`epsilon` must be at least 0"),
        (point([0], "a"), {"epsilon": 2}, "`epsilon` must be at most 1"),
        (point([0], "a"), {"start": [point([0, 0], "a")]}, "row 0: wrong width"),
    ],
)
def test_bad_input(form, X, more, message):
    assert message_of(form.refined.learn, [X], **{"theta": 1} | more).startswith(
        message
    )
