"""`IOLGFMM`, as users call it. Expected values are derived by hand."""

import pytest

from reference import InputError
from reference.estimators import (
    EIOLGFMM,
    IOLGFMM,
    RFMNN,
    CountedBestBox,
    RandomHyperboxes,
)

# At 4 each class has membership 0.75. Class a has more rows, and b the nearer centre.
X, Y = [[0], [1], [2], [6], [8]], "aaabc"


@pytest.mark.parametrize("kind", [IOLGFMM, EIOLGFMM])
def test_the_two_rules_for_ties(kind):
    model = kind(theta=0.25).fit(X, Y)
    assert model.winners([[4]]) == [["a", "b"]]
    assert model.set_params(tie_rule="manhattan").fit(X, Y).predict([[4]]) == ["b"]
    with pytest.raises(InputError, match="`tie_rule` must be one of count, manhattan"):
        kind(tie_rule="corner").fit(X, Y)


def test_the_shares_and_the_explanation():
    model = IOLGFMM(theta=0.25).fit(X, Y)
    assert model.shares([[3]]) == [
        pytest.approx({"a": 7 / 15, "b": 5 / 15, "c": 3 / 15})
    ]
    (why,) = IOLGFMM(theta=0.25).fit(X, "aaaab").explain([[4]])
    assert why.boxes["a"] == CountedBestBox(1, 0.75, [(6, 6)], count=1, class_count=4)


def test_pruning_credits_the_winner_by_the_count_rule():
    model = IOLGFMM(theta=0.25).fit(X, Y).prune([[4], [8]], "ac")
    assert [str(B) for B in model.boxes_] == ["[0, 0.25]:a(3)", "[1, 1]:c(1)"]
    assert model.rules()[0].count == 3


@pytest.mark.parametrize("kind", [IOLGFMM, EIOLGFMM, RFMNN])
def test_batches_give_the_boxes_of_one_fit(kind):
    rows, labels = [[0], [0.25], [0.125], [0.25], [1]], "aabac"
    model = kind(scale=False).partial_fit(rows[:2], labels[:2])
    model.partial_fit(rows[2:], labels[2:])
    assert model.boxes_ == kind(scale=False).fit(rows, labels).boxes_
    assert model.classes_ == ["a", "b", "c"]


@pytest.mark.parametrize("kind", [IOLGFMM, EIOLGFMM, RFMNN, RandomHyperboxes])
def test_the_limit_on_rows_and_the_parameters_that_all_have(kind):
    shared = {"theta": 0.26, "gamma": 1, "scale": True, "max_rows": 20_000}
    assert shared.items() <= kind().get_params().items()
    with pytest.raises(InputError, match=r"there are 5 rows, .* raise `max_rows`"):
        kind(max_rows=4).fit(X, Y)
    with pytest.raises(InputError, match="row 2, column 0: 2 is outside"):
        kind(scale=False).fit(X, Y)
