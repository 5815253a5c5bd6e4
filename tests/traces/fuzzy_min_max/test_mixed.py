"""The trace of EIOL-GFMM, against a derivation by hand."""

import pytest

from reference.estimators import EIOLGFMM
from reference.traces import picture, trace
from tests.traces.reading import cells, titled

X = [["red", 0], ["red", 2], ["green", 3], [None, 8]]
NAMES = ["colour", "cm"]


def test_the_membership_the_entropy_and_the_boxes():
    worked = trace(EIOLGFMM(theta=0.5), X, "aaab", feature_names=NAMES)
    assert cells(titled(worked, "The memberships of row 2")) == [
        "0 | a | {red: 2} × [0, 0.25] | 1 − f(0.375 − 0.25) = 0.875 | 0 of 2 | "
        "0.5 × 0.875 + 0.5 × 0 = 0.4375"
    ]
    entropy = titled(worked, "The entropy that row 2 would add")
    assert entropy.text.endswith("It is 0.91829… for box 0, which is too mixed.")
    assert cells(entropy) == [
        "0 | colour | {red: 2} | {red: 2, green: 1} | 0.91829… − 2/3 × 0 = 0.91829…"
    ]
    assert cells(titled(worked, "The boxes learned")) == [
        "0 | a | 0 to 2 | {red: 2} | 2",
        "1 | a | 3 | {green: 1} | 1",
        "2 | b | 8 | {?: 1} | 1",
    ]
    assert str(worked).count("measures how mixed") == 1


def test_categories_alone_with_pruning():
    rows = [["red"], ["green"]]
    worked = trace(EIOLGFMM(), rows, "ab", [["green"]], prune=(rows, "aa"))
    assert cells(titled(worked, "The boxes left")) == ["0 | a | {red: 1} | 1"]
    assert cells(titled(worked, "The memberships of query 0")) == [
        "0 | a | (red) | 0 of 1 | 0"
    ]


@pytest.mark.needs("matplotlib")
def test_a_box_is_drawn_once_at_each_of_its_categories():
    from tests.traces.test_panels import layer

    model = EIOLGFMM(theta=0.5, delta=1)
    last = trace(model, X[:3], "aaa").figures()[-1]
    at_each = [[-0.4, 0, 0.4, 3], [0.6, 0, 1.4, 3]]
    model.set_params(theta=1)
    assert len(layer(last, "boxes")) == 3
    assert layer(picture(model.fit(X[:3], "aaa"), X[:3], "aaa"), "boxes") == at_each
