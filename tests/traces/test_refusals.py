from reference.fuzzy_min_max.agglomerative import Conditions
from reference.fuzzy_min_max.boxes import on_a_line
from reference.traces.fuzzy_min_max.refusals import refusals


def test_refusals_come_by_falling_similarity_and_each_names_its_condition():
    boxes = on_a_line([0, 0.125, 0.25, 0.5, 1], "abaaa")
    conditions = Conditions(0.25, 0.5, "shortest", [1])
    refused = refusals(boxes, [(0, h) for h in (4, 3, 2, 1)], conditions)
    assert [(r.h, r.s, r.condition) for r in refused] == [
        (1, 0.875, "d"),
        (2, 0.75, "a"),
        (3, 0.5, "b"),
        (4, 0, "c"),
    ]


def test_a_pair_that_may_merge_is_no_refusal():
    boxes = on_a_line([0, 0.25, 0.5], "aaa")
    conditions = Conditions(0.25, 0.5, "shortest", [1])
    refused = refusals(boxes, [(0, 1), (0, 2)], conditions)
    assert [r.h for r in refused] == [2]
