from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.common import johnson_mobius
from reference.gamma import alvot, classifier, shortcuts
from reference.gamma.classifier import Options, Outcome
from tests.gamma.strategies import options, problems

SQUARE = [[2, 8], [1, 9], [6, 3], [7, 4]], "AABB"
HALF = Fraction(1, 2)
both_forms = pytest.mark.parametrize("form", [classifier, shortcuts.classifier])


def recall(form, x, labels, y, **settings):
    return form.recall(form.learn(x, labels, Options(**settings)), y)


def trace(outcome):
    return {each.theta: tuple(each.c.values()) for each in outcome.rounds}


@both_forms
@pytest.mark.parametrize(
    ("y", "winners", "theta", "c"),
    [
        ([6, 2], ["B"], 0, (0, HALF)),
        ([3, 9], ["A"], 0, (HALF, 0)),
        ([5, 6], ["B"], 1, (0, HALF)),
        ([4, 6], ["A", "B"], 6, (2, 2)),
    ],
)
def test_the_first_thesis_example(form, y, winners, theta, c):
    outcome = recall(form, *SQUARE, y)
    assert (outcome.winners, trace(outcome).popitem()) == (winners, (theta, c))


def test_the_second_thesis_example():
    A = [[-8, 6, 4, 2], [-11, 10, 0, -1], [-7, 7, 3, 0]]
    model = classifier.learn([*A, [3, 15, 15, 10], [5, 18, 10, 5]], "AAABB")
    assert [scale.e_m for scale in model.scales] == [16, 12, 15, 11]
    outcome = classifier.recall(model, [0, 23, 7, 7])
    assert trace(outcome) == {0: (0, 0), 1: (0, 0), 2: (0, HALF)}
    assert outcome.winners == ["B"]


@both_forms
@pytest.mark.parametrize(("stop", "label"), [("min", "A"), ("max", "B"), (0, "A")])
def test_a_constant_feature_stops_the_loop_at_once(form, stop, label):
    model = form.learn([[0, 0], [0, 4]], "AB", Options(stop=stop))
    assert (model.rho_0, form.classify(model, [0, 3])) == (0, label)


def test_eq_4_stops_at_the_least_e_m_unless_told_otherwise():
    assert classifier.stop_value([16, 11, 15]) == 11


@pytest.mark.parametrize(
    ("settings", "e"),
    [({}, [0, 25, 60]), ({"decimals": 0}, [0, 2, 6]), ({"levels": 4}, [0, 1, 3])],
)
def test_learning_codes_as_the_options_say(settings, e):
    model = classifier.learn([[0], [2.5], [6]], "aab", Options(**settings))
    assert [e_k for (e_k,) in model.e] == e


@both_forms
def test_a_class_that_trails_a_tie_can_still_win(form):
    # At θ = 0, a and b have one match each; at θ = 1, c has two.
    outcome = recall(form, [[0, 5], [5, 0], [1, 1]], "abc", [0, 0])
    assert (trace(outcome), outcome.winners) == ({0: (1, 1, 0), 1: (1, 1, 2)}, ["c"])


@both_forms
def test_weights_are_exact(form):
    # In floats 0.1 + 0.2 would beat 0.3.
    x, weights = [[0, 0, 1], [1, 1, 0]], [0.1, 0.2, 0.3]
    outcome = recall(form, x, "ab", [0, 0, 0], weights=weights)
    assert trace(outcome)[0] == (Fraction(3, 10), Fraction(3, 10))
    assert outcome.winners == ["a", "b"]


@both_forms
def test_the_stored_check_answers_only_if_one_class_has_the_instance(form):
    x = [[0, 0], [1, 1], [2, 2], [0, 3]]
    assert recall(form, x, "AAAB", [0, 0], check_stored=True) == Outcome(["A"], [])
    assert recall(form, x, "AAAB", [0, 0]).winners == ["B"]
    shared = recall(form, [*x, [0, 0]], "AAABB", [0, 0], check_stored=True)
    assert trace(shared) == {0: (Fraction(2, 3), Fraction(3, 2))}


@both_forms
@pytest.mark.parametrize(("u", "winners", "theta"), [(1, [None], 2), (0.9, ["b"], 4)])
def test_the_unknown_class_is_judged_at_the_pause(form, u, winners, theta):
    # ρ₀ = 2, where both score 1. The second feature matches b at θ = 4.
    x = [[0, 0], [2, 9]]
    outcome = recall(form, x, "ab", [1, 5], stop="max", unknown_threshold=u)
    assert (outcome.winners, outcome.rounds[-1].theta) == (winners, theta)


@given(problems(), st.data())
def test_the_shortcut_runs_the_literal_rounds_that_matter(problem, data):
    x, labels, y = problem
    settings = data.draw(options(len(y)))
    model = classifier.learn(x, labels, settings)
    literal = classifier.recall(model, y)
    changed = [b.theta for a, b in pairwise(literal.rounds) if a.c != b.c]
    wanted = {0, model.rho_0, model.rho, *changed}
    quick = shortcuts.classifier.learn(x, labels, settings)
    assert shortcuts.classifier.winners(quick, y) == literal.winners
    assert shortcuts.classifier.recall(quick, y) == Outcome(
        literal.winners, [each for each in literal.rounds if each.theta in wanted]
    )


def test_a_tie_between_extreme_floats_takes_four_rounds():
    x = [[-1e308], [5e-324], [5e-324], [-1e308]]
    outcome = recall(shortcuts.classifier, x, "aabb", [-0.123456789012345])
    assert list(trace(outcome).values()) == [(0, 0), (HALF, HALF), (1, 1), (1, 1)]


@pytest.mark.parametrize("y", [26, -25])
def test_the_literal_form_refuses_a_query_that_needs_too_many_bits(y, monkeypatch):
    monkeypatch.setattr(johnson_mobius, "MAX_BITS", 100)
    # Two rows of two words, of 26 bits each.
    with pytest.raises(InputError, match="take 104 bits"):
        recall(classifier, [[0, 0], [1, 1]], "ab", [y, y])


@given(problems(), st.integers(-20, 20))
def test_doubling_or_translating_the_set_changes_nothing(problem, t):
    x, labels, y = problem
    outcome = recall(shortcuts.classifier, x, labels, y)
    assert recall(shortcuts.classifier, x * 2, labels * 2, y) == outcome
    *moved, query = ([value + t for value in row] for row in [*x, y])
    assert recall(shortcuts.classifier, moved, labels, query) == outcome


@given(problems(), st.integers(0, 9))
def test_scores_rise_with_theta_from_0_to_p(problem, theta):
    x, labels, y = problem
    model = classifier.learn(x, labels)
    before, after = (classifier.scores(model, y, t) for t in (theta, theta + 1))
    assert all(0 <= before[i] <= after[i] <= len(y) for i in labels)


@given(problems(), st.integers(0, 6))
def test_eq_5_is_a_special_case_of_alvot(problem, theta):
    x, labels, y = problem
    singles = [[j] for j in range(len(y))]
    votes = alvot.votes(x, labels, y, singles, lambda a, b: abs(a[0] - b[0]) <= theta)
    c = classifier.scores(classifier.learn(x, labels), y, theta)
    assert votes == {i: c[i] / len(y) for i in c}


def test_alvot_on_subsets_of_several_features():
    x = [[1, 2, 3], [1, 2, 0], [0, 2, 3]]
    votes = alvot.votes(x, "aab", [1, 2, 3], [[0, 1], [1, 2]], list.__eq__)
    assert votes == {"a": Fraction(3, 4), "b": HALF}


@pytest.mark.parametrize(
    ("labels", "y", "Omega", "message"),
    [
        ("a", [0], [], "^`Omega` has no subset of the features$"),
        ("a", [0], [[1]], "`Omega` must be at most 0"),
        ("a", [0], [[-1]], "`Omega` must be at least 0"),
        ("a", [0, 0], [[0]], "wrong width"),
        ("ab", [0], [[0]], "2 labels for 1 rows"),
    ],
)
def test_alvot_refuses(labels, y, Omega, message):
    with pytest.raises(InputError, match=message):
        alvot.votes([[0]], labels, y, Omega, list.__eq__)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"weights": [1]}, "each of 2 features"),
        ({"weights": 1}, "each of 2 features"),
        ({"weights": [1, -0.5]}, "`weights` must be at least 0"),
        ({"weights": [0, 0]}, "^`weights` are all 0, so every class would tie$"),
        ({"stop": "mean"}, "min, max or a whole number"),
        ({"stop": -1}, "`stop` must be at least 0"),
        ({"check_stored": "no"}, "true or false"),
        ({"unknown_threshold": -1}, "`unknown_threshold` must be at least 0"),
    ],
)
def test_bad_options(settings, message):
    with pytest.raises(InputError, match=message):
        classifier.learn(*SQUARE, Options(**settings))


def test_labels_must_match_the_rows():
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        classifier.learn([[0], [1]], "a")
