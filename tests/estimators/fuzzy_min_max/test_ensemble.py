"""`RandomHyperboxes`, as users call it."""

from collections import Counter

import pytest

from reference import InputError, InputWarning
from reference.datasets import iris
from reference.estimators import IOLGFMM, RandomHyperboxes, Vote
from reference.fuzzy_min_max.boxes import point
from reference.fuzzy_min_max.family import ensemble

X, Y = iris().X[::3], iris().y[::3]


def test_with_all_the_features_it_is_bagging():
    rows = [[x / 8 for x in row] for row in X]
    bagging = RandomHyperboxes(max_features="all", scale=False).fit(rows, Y)
    for member in bagging.members_:
        sample = zip(*((rows[t], Y[t]) for t in member.draw.rows), strict=True)
        assert member.model.boxes == IOLGFMM(scale=False).fit(*sample).boxes_


def test_its_answers_are_those_of_the_literal_form_on_the_same_draws():
    rows, queries = (
        [[x / 8 for x in row] for row in part] for part in (X, iris().X[1::4])
    )
    model = RandomHyperboxes(
        scale=False, gamma=[1, 2, 4, 8], sampling="plain", max_samples=0.1
    )
    drawn = [member.draw for member in model.fit(rows, Y).members_]
    literal = ensemble.learn(list(map(point, rows, Y)), drawn, 0.26, [1, 2, 4, 8])
    answers = model.winners(queries), model.shares(queries), model.explain(queries)
    for query, winners, shares, why in zip(queries, *answers, strict=True):
        cast = ensemble.votes(literal, point(query))
        assert winners == why.winners == ensemble.elected(cast, literal.classes)
        assert [vote.label for vote in why.members] == cast
        assert (why.votes, next(iter(why.votes))) == (Counter(cast), winners[0])
        assert shares == pytest.approx(ensemble.mean_shares(literal, point(query)))


def test_a_vote_and_a_rule_have_only_the_members_features_in_the_users_units():
    model = RandomHyperboxes(max_features=1).fit([[0, 10], [2, 30], [8, 90]], "aab")
    (why,) = model.explain([[3, 30]])
    expected = {0: (0.875, [(0, 2), None]), 1: (1, [None, (10, 30)])}
    seen = [member.draw.features[0] for member in model.members_]
    assert set(seen) == {0, 1}
    for j, vote, rules in zip(seen, why.members, model.rules(), strict=True):
        assert vote == Vote("a", vote.index, *expected[j])
        assert (rules[vote.index].ranges, rules[vote.index].count) == (
            expected[j][1],
            2,
        )


def test_the_seed_decides_the_draws():
    def drawn(**params):
        return [member.draw for member in RandomHyperboxes(**params).fit(X, Y).members_]

    assert drawn() == drawn(random_state=0) != drawn(random_state=1)
    assert drawn(random_state=None) != drawn(random_state=None)
    assert {len(d.features) for d in drawn(max_features=3, fixed_features=True)} == {3}


def test_it_has_no_members_before_a_fit():
    assert not hasattr(RandomHyperboxes(), "members_")
    with pytest.raises(InputError, match="not fitted"):
        RandomHyperboxes().rules()


@pytest.mark.parametrize(
    ("params", "y", "message"),
    [
        ({}, ["a", None], "row 1: the label is missing"),
        ({"fixed_features": "yes"}, "ab", "`fixed_features` must be True or False"),
        ({"max_features": 2}, "ab", "`max_features` must be at most 1"),
        ({"theta": 2}, "ab", "`theta` must be at most 1"),
        ({"random_state": -1}, "ab", "`random_state` must be at least 0"),
    ],
)
def test_bad_input(params, y, message):
    with pytest.raises(InputError, match=message):
        RandomHyperboxes(**params).fit([[0], [1]], y)


def test_a_class_that_no_member_draws_gets_a_warning():
    # Each member learns 2 of 5 rows, and 2/5 of one row rounds to none.
    with pytest.warns(InputWarning, match="no member drew a row of 'b'"):
        RandomHyperboxes(max_samples=0.5).fit([[0], [1], [2], [3], [9]], "aaaab")


def test_by_default_every_member_learns_a_class_of_one_row():
    model = RandomHyperboxes().fit([[0], [1], [2], [3], [9]], "aaaab")
    assert model.explain([[9]])[0].votes == {"b": 10}


def test_a_constant_feature_is_never_drawn():
    model = RandomHyperboxes(max_features=3).fit([[0, 7, 1], [1, 7, 0]], "ab")
    assert {j for member in model.members_ for j in member.draw.features} == {0, 2}


def test_too_many_members_are_refused():
    with pytest.raises(InputError, match="`n_estimators` must be at most 10000"):
        RandomHyperboxes(n_estimators=10**8).fit([[0], [1]], "ab")


def test_the_rules_print_member_by_member():
    rules = RandomHyperboxes(n_estimators=2).fit([[5]], "a").rules(["cm"])
    rule = "  if cm is 5, then a (1 row)"
    assert str(rules).splitlines() == ["member 0:", rule, "member 1:", rule]
