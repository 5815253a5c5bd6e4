from reference.fuzzy_min_max.boxes import Box, on_a_line, point
from reference.fuzzy_min_max.classifier import Model, winners
from reference.fuzzy_min_max.row_counts import RowCount, RowCounts


def network(boxes, patterns, gamma=1):
    return Model(boxes, [gamma] * len(boxes[0].v), tie_rule=RowCounts(patterns))


def test_equal_rows_count_before_the_rows_of_a_larger_box():
    patterns = on_a_line([0, 0, 0, 0.5, 0.25, 0.25, 0.25], "aaaaabb")
    model = network([Box((0,), (0.5,), "a"), point([0.25], "b")], patterns)
    X = point([0.25])
    assert winners(model, X) == winners(model, X) == ["b", "a"]
    counts = model.tie_rule.counts(model, [0, 1], X)
    assert counts == {"a": RowCount(1, 5), "b": RowCount(2, 2)}


def test_a_row_in_two_boxes_counts_once_and_the_centre_settles_equal_counts():
    boxes = [Box((0,), (0.25,), "a")] * 2 + [point([0.75], "b")]
    model = network(boxes, on_a_line([0, 0.25, 0.75, 0.75], "aabb"))
    assert winners(model, point([0.5])) == ["b", "a"]


def test_at_membership_0_only_the_nearest_boxes_are_counted():
    patterns = on_a_line([0] * 9 + [0.5, 1, 1], "a" * 9 + "bcc")
    model = network(on_a_line([0, 0.5, 1], "abc"), patterns, gamma=100)
    assert winners(model, point([0.625]))[0] == "b"
    assert winners(model, point([0.75])) == ["c", "b", "a"]


def test_boxes_of_one_class_are_left_to_their_centres():
    model = network([Box((0,), (0.25,), "a"), point([0.75], "a")], [])
    assert model.tie_rule(model, [0, 1], point([0.5])) == [1, 0]
