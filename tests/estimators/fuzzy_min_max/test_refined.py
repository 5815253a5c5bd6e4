"""`RFMNN`, as users call it. Expected values are derived by hand."""

import pytest

from reference import InputError
from reference.estimators import RFMNN


def test_epsilon_is_on_the_unit_scale_and_the_rules_are_in_the_users():
    model = RFMNN(theta=1, epsilon=0.125).fit([[0], [80], [40]], "aab")
    assert str(model.rules(["cm"])).splitlines() == [
        "if cm is 0 to 30, then a",
        "if cm is 40, then b",
        "if cm is 50 to 80, then a",
    ]
    # 35 is midway, and the point has the nearer corners.
    assert model.winners([[35]]) == [["b", "a"]]
    assert model.shares([[40]]) == [pytest.approx({"a": 15 / 31, "b": 16 / 31})]


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[0], [(0, 1)]], "ab", "row 1, column 0: this network takes points"),
        ([[0], [1]], ["a", None], "row 1: the label is missing"),
    ],
)
def test_it_takes_only_labelled_points(X, y, message):
    with pytest.raises(InputError, match=message):
        RFMNN().fit(X, y)
