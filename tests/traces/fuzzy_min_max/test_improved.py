"""The trace of IOL-GFMM, against a derivation by hand."""

import pytest

from reference.estimators import IOLGFMM
from reference.traces import trace
from tests.traces.reading import cells, titled

X = [[0], [0.25], [0.125], [0.375], [0.5], [0.875]]


def worked(queries=(), labels="aaabab", **params):
    return trace(IOLGFMM(theta=0.5, scale=False, **params), X, labels, queries)


def test_a_box_grows_counts_and_is_refused():
    steps = worked()
    assert {step.item for step in steps.steps} == {"IOL-GFMM"}
    assert titled(steps, "Box 0 grows").text == (
        "Box 0 grows from (0) to [0, 0.25]. Its count is now 1 + 1 = 2."
    )
    assert titled(steps, "Box 0 counts the row").text.endswith("now 2 + 1 = 3.")
    assert cells(titled(steps, "Which box can take row 4")) == [
        "0 | 0.5 − 0 = 0.5 ≤ 0.5 | would overlap box 1 (b)"
    ]
    assert cells(titled(steps, "The boxes learned")) == [
        "0 | a | 0 to 0.25 | 3",
        "1 | b | 0.375 | 1",
        "2 | a | 0.5 | 1",
        "3 | b | 0.875 | 1",
    ]


@pytest.mark.parametrize(
    ("query", "params", "said"),
    [
        (0.3125, {}, "boxes: 3 for a and 1 for b. Query 0 gets class a."),
        (0.3125, {"tie_rule": "manhattan"}, "0.0625 for box 1 and 0.1875 for box 0."),
        (
            0.4375,
            {},
            "1 for b and 1 for a. The largest are equal. Our rule takes the box",
        ),
    ],
)
def test_a_tie_is_worked_by_the_estimators_rule(query, params, said):
    assert said in worked([[query]], **params).steps[-1].text


def test_a_query_that_repeats_a_lone_row():
    assert worked([[0.125]], "aabbab").steps[-1].text == (
        "Classes b and a tie. The count rule puts first a box that has only one row, "
        "if the query repeats that row. That holds for box 1. Query 0 gets class b."
    )
