"""Random hyperboxes. Expected values are derived by hand."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.fuzzy_min_max import incremental
from reference.fuzzy_min_max.boxes import interval, point
from reference.fuzzy_min_max.classifier import class_outputs, classify
from reference.fuzzy_min_max.family import ensemble, improved
from reference.fuzzy_min_max.family.draws import Draw, draws
from tests.errors import message_of
from tests.fuzzy_min_max.family.cases import points_and_theta, shown

PATTERNS = [point([0, 0], "a"), point([1, 1], "b")]


@given(points_and_theta())
def test_identical_members_answer_as_one_does(case):
    (X, *patterns), theta = case
    everything = Draw(list(range(len(patterns))), list(range(len(X.v))))
    three, one = (
        ensemble.learn(patterns, [everything] * 3, theta),
        improved.learn(patterns, theta),
    )
    assert ensemble.elected(ensemble.votes(three, X), three.classes) == [
        classify(one, X)
    ]
    shares = ensemble.shares(class_outputs(one, X), three.classes)
    assert ensemble.mean_shares(three, X) == pytest.approx(shares)


@given(points_and_theta(), st.integers(0, 9))
def test_the_mean_shares_add_up_to_1_though_members_miss_classes(case, seed):
    (X, *patterns), theta = case
    drawn = draws([X.label for X in patterns], len(X.v), 4, sampling="plain", seed=seed)
    shares = ensemble.mean_shares(ensemble.learn(patterns, drawn, theta, gamma=4), X)
    assert sum(shares.values()) == pytest.approx(1)


def test_a_member_has_the_gammas_of_its_own_features():
    drawn = [Draw([0, 1], [1]), Draw([1], [0])]
    learned = ensemble.learn(PATTERNS, drawn, 0, gamma=[1, Fraction(1, 2)])
    assert [(m.draw, m.model.gamma) for m in learned.members] == [
        (drawn[0], [0.5]),
        (drawn[1], [1]),
    ]
    # The first member's outputs are 1 and 1/2. The second never saw class a.
    shares = ensemble.mean_shares(learned, point([1, 0]))
    assert shares == {"a": Fraction(1, 3), "b": Fraction(2, 3)}
    assert next(ensemble.steps(PATTERNS, drawn, 0)).model.gamma == [1]


def test_the_members_may_be_of_another_learner_and_see_intervals():
    patterns = [interval([0, 0], [1, 0.25], "a"), point([1, 0.5], "a")]
    learned = ensemble.learn(
        patterns, [Draw([0, 1], [1])], 1, learner=incremental.learn
    )
    assert shown(learned.members[0].model.boxes) == "[0, 0.5]:a"


@pytest.mark.parametrize(
    ("patterns", "drawn", "message"),
    [
        (PATTERNS, [], "there are no draws, so the ensemble would have no member"),
        (
            PATTERNS,
            [Draw([0], [0]), Draw([], [0])],
            "draw 1 must list some of the rows 0 to 1",
        ),
        (PATTERNS, [Draw([0], [-1])], "draw 0 must list some of the features 0 to 1"),
        (
            [point([0])],
            [Draw([0], [0])],
            "row 0: the label is missing, and this method needs it",
        ),
        (
            [point([0, None], "a")],
            [Draw([0], [0])],
            "row 0, column 1: the value is missing, and it could be all that a member "
            "sees of this row",
        ),
    ],
)
def test_bad_input(patterns, drawn, message):
    assert message_of(ensemble.learn, patterns, drawn, 0.5) == message


@pytest.mark.parametrize("ask", [ensemble.votes, ensemble.mean_shares])
def test_a_query_has_all_the_features_though_no_member_sees_them(ask):
    learned = ensemble.learn(PATTERNS, [Draw([0], [0])], 0.5)
    assert message_of(ask, learned, point([0])).startswith("row 0: wrong width")
