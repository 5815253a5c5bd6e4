"""The records of the family's learners. Expected values are derived by hand."""

from reference.fuzzy_min_max.boxes import Box, on_a_line, point
from reference.fuzzy_min_max.family.counts import CountedBox, counted
from reference.fuzzy_min_max.family.mixed import Settings
from reference.traces.fuzzy_min_max.family_records import (
    ImprovedStep,
    RefinedStep,
    Refusal,
    Split,
    improved_steps,
    mixed_steps,
    refined_steps,
)
from tests.fuzzy_min_max.family.cases import coloured


def test_the_records_of_iol_gfmm():
    A, B, C, X = map(counted, on_a_line([0, 0.375, 0.25, 0.5], "abaa"))
    grown = CountedBox((0,), (0.25,), "a", 2)
    patterns = [A, B, C, X, A, counted(point([1], "b"))]
    assert list(improved_steps(patterns, 0.5, [1]))[2:5] == [
        ImprovedStep(C, [(0.75, [0])], [], 0, False, [grown, B]),
        ImprovedStep(
            X, [(0.75, [0])], [Refusal(0, "overlap", 1)], None, False, [grown, B, X]
        ),
        ImprovedStep(
            A, [(1, [0]), (0.5, [2])], [], 0, True, [CountedBox(A.v, C.w, "a", 3), B, X]
        ),
    ]


def test_the_records_of_rfmnn():
    A, B, X = on_a_line([0, 0.5, 0.25], "aab")
    whole, lower, upper = (
        Box((v,), (w,), "a") for v, w in [(0, 0.5), (0, 0.125), (0.375, 0.5)]
    )
    parts, Y = [lower, X, upper], point([0.625], "b")
    assert list(refined_steps([A, B, A, X, Y], 0.5, [1], epsilon=0.125)) == [
        RefinedStep(A, [], None, [A]),
        RefinedStep(B, [(0.75, [0])], 0, [whole]),
        RefinedStep(A, [(1, [0])], 0, [whole], covered=True),
        RefinedStep(X, [], None, parts, splits=[Split(0, 0, parts)]),
        RefinedStep(
            Y, [(0.8125, [1])], 1, [*parts, Y], refused=Refusal(1, "overlap", 2)
        ),
    ]


def test_the_refusals_name_their_boxes():
    *boxes, X = coloured([0.75, 0, 0.375, 0.5], "aaaa", "RRGR")
    (step,) = mixed_steps([X], Settings(theta=0.125), [1], boxes)
    assert step.refused == [
        Refusal(0, "size"),
        Refusal(1, "size"),
        Refusal(2, "entropy"),
    ]


def test_a_clash_names_the_rival():
    patterns = coloured([0.25, 0.25, 0, 0.5], "bbaa", "RBRG")
    *_, last = mixed_steps(patterns, Settings(theta=0.5, delta=1), [1])
    assert last.refused == [Refusal(1, "overlap", 0)]
