"""Cases worked by hand, for the literal forms and the shortcuts."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

import pytest

from reference.fuzzy_min_max import nine_cases, overlap, pruning, shortcuts, variants
from reference.fuzzy_min_max.boxes import (
    Box,
    interval,
    on_a_line,
    point,
)
from reference.fuzzy_min_max.classifier import Model, centre_distance, unlabelled_output
from reference.fuzzy_min_max.incremental import schedule
from tests.fuzzy_min_max.strategies import random_case


def shown(boxes):
    return " ".join(map(str, boxes))


@pytest.mark.parametrize(
    ("values", "labels", "theta", "boxes"),
    [
        ([0, 0.5, 0, 0.5], "aabb", 0.5, "[0.25, 0.5]:a [0, 0.25]:b"),
        ([0, 0.5, 0.25], "aaa", 0.25, "[0, 0]:a [0.25, 0.5]:a"),
        # An unlabelled box takes the label of a pattern, even one inside it.
        ([0, 0.5, 0.25], [None, None, 0], 0.5, "[0, 0.5]:0"),
        ([0, 0.5, 0.25], [0, None, None], 0.5, "[0, 0.5]:0"),
        # A new box gets no test, and a covered pattern starts none.
        ([0, 0.5, 0.25, 0.125], "aaba", 0.5, "[0, 0.5]:a [0.25, 0.25]:b"),
    ],
)
def test_incremental_cases(form, values, labels, theta, boxes):
    assert (
        shown(form.incremental.learn(on_a_line(values, labels), theta).boxes) == boxes
    )


def test_unlabelled_boxes_are_rivals_of_each_other_in_incremental_learning(form):
    start = [Box((0,), (0.25,)), Box((0.375,), (1,))]
    model = form.incremental.learn([Box((0.25,), (0.5,))], 0.5, start=start)
    assert shown(model.boxes) == "[0, 0.4375]:? [0.4375, 1]:?"
    assert shown(start) == "[0, 0.25]:? [0.375, 1]:?"


@pytest.mark.parametrize("learner", ["learn_2", "learn_sm"])
def test_unlabelled_boxes_are_no_rivals_in_a_merge(form, learner):
    learn = getattr(form.agglomerative, learner)
    patterns = on_a_line([0.5, 0.5, 0.5, 0.55], [None] * 4)
    assert shown(learn(patterns, theta=0.26, sigma=0.8).boxes) == "[0.5, 0.55]:?"


@pytest.mark.parametrize("learner", ["learn_2", "learn_sm"])
@pytest.mark.parametrize("kind", ["points", "intervals missing"])
def test_unlabelled_data_cluster_as_one_class_does(form, learner, kind):
    learn = getattr(form.agglomerative, learner)
    for seed in range(40):
        patterns, _, theta, gamma = random_case(Random(seed), kind, most_rows=10)
        unlabelled, one_class = (
            learn(
                [replace(X, label=c) for X in patterns], theta, 0.5, gamma=gamma
            ).boxes
            for c in (None, "a")
        )
        assert unlabelled == [replace(B, label=None) for B in one_class]


def test_a_constant_feature_hides_no_overlap(form):
    patterns = [point([0, 0], "a"), point([0.0625, 0], "b"), point([0.125, 0], "a")]
    cut = form.incremental.learn(patterns, 0.5).boxes
    assert cut == [Box((0, 0), (0.0625, 0), "a"), patterns[1]]
    assert form.agglomerative.learn_2(patterns, 0.5, 0).boxes == patterns


def test_a_missing_value_stretches_nothing_and_its_side_is_filled_later(form):
    patterns = [
        point([0.25, None], "a"),
        point([0.5, None], "a"),
        point([0, 0.75], "a"),
    ]
    assert shown(form.incremental.learn(patterns[:2], 0.5).boxes) == "[0.25, 0.5]×?:a"
    assert form.incremental.learn(patterns, 0.5).boxes == [
        Box((0, 0.75), (0.5, 0.75), "a")
    ]


def test_a_box_with_an_unobserved_side_overlaps_nothing(form):
    wide = Box((0.25, 0), (0.25, 1), "b")
    patterns = [wide, point([0, None], "a"), point([0.5, None], "a")]
    expected = [wide, Box((0, 1), (0.5, 0), "a")]
    assert form.incremental.learn(patterns, 0.5).boxes == expected
    assert form.agglomerative.learn_sm(patterns, 0.5, 0).boxes == expected


def test_a_gamma_for_each_feature_changes_the_winner(form):
    boxes = [point([0.25, 0], "a"), point([0, 0.5], "b")]
    for gamma, label in ([1, 1], "a"), ([4, 1], "b"):
        model = form.classifier.Model(boxes, gamma)
        assert form.classifier.classify(model, point([0, 0])) == label


def test_unlabelled_boxes_answer_only_if_there_are_no_others(form):
    for labels, answer in ([None, "a"], "a"), ([None, None], None):
        model = form.classifier.Model(on_a_line([0, 1], labels), [1])
        assert form.classifier.winners(model, point([0])) == [answer]


def test_the_unlabelled_boxes_have_an_output_of_their_own_which_is_0_without_them():
    for labels, c_0 in ([None, "a", None], 0.75), ("aab", 0):
        model = Model(on_a_line([0, 0.25, 1], labels), [1])
        assert unlabelled_output(model, point([0.25])) == c_0


def test_the_distance_that_settles_ties_skips_missing_axes():
    B, X = Box((0.5, 1, 0.25), (1, 0, 0.25)), interval([0, 0, None], [0.5, 0, None])
    assert centre_distance(B, X) == centre_distance(X, B) == 0.5


def test_every_learner_has_gamma_1_and_accepts_both_ends_of_theta(learn):
    patterns = on_a_line([0, 1], "aa")
    assert [len(learn(patterns, theta=theta).boxes) for theta in (0, 1)] == [2, 1]
    assert learn(patterns, theta=1).gamma == [1]
    assert learn(patterns, theta=1, gamma=(0,)).gamma == [0]


@pytest.mark.parametrize("learner", ["learn_2", "learn_sm"])
def test_sigma_is_met_by_an_equal_similarity_and_shortest_is_the_default(form, learner):
    learn = partial(getattr(form.agglomerative, learner), theta=1)
    patterns = [Box((0,), (0.125,), "a"), Box((0.375,), (0.75,), "a")]
    s = {"shortest": 0.75, "mid-max": 0.625, "mid-min": 0.375, "longest": 0.25}
    for measure in s:
        assert len(learn(patterns, sigma=s[measure], measure=measure).boxes) == 1
        assert len(learn(patterns, sigma=s[measure] + 0.01, measure=measure).boxes) == 2
    assert len(learn(patterns, sigma=0.75).boxes) == 1


def test_adaptive_learning_stops_once_no_labelled_pattern_is_wrong(form):
    # The first pass leaves a with [0, 0.5], which loses 1 to b. The second, at θ = 0.9,
    # cannot reach out to 1, and makes a box. At θ = 1 it would grow and be cut again.
    patterns = on_a_line([0.5, 0, 1, 0.25], ["b", "a", "a", None])
    learn = partial(form.incremental.learn_adaptive, patterns, 1)
    assert shown(learn(0.9).boxes) == "[0.5, 0.5]:b [0, 0.5]:a [1, 1]:a"
    assert shown(learn(0.91).boxes) == "[0.5, 0.5]:b [0, 0.5]:a"


def test_the_schedule_always_ends():
    assert list(schedule(0.1, theta_min=0.5, phi=0.9)) == [0.1]
    assert list(schedule(1, theta_min=1, phi=0)) == [1]
    assert list(schedule(5e-324, theta_min=5e-324, phi=0.9)) == [5e-324]


def test_the_two_moves_of_cases_3_4_7_8_and_9():
    whole, low, middle, high = (
        Box((v,), (w,))
        for v, w in [(0, 1), (0.125, 0.25), (0.375, 0.625), (0.75, 0.875)]
    )
    nine = partial(nine_cases.contract, X=point([0]))
    for contract in overlap.contract, nine:
        for inner, rest in (low, Box((0.25,), (1,))), (high, Box((0,), (0.75,))):
            assert contract(whole, inner, 0) == (rest, inner)
            assert contract(inner, whole, 0) == (inner, rest)
        assert contract(whole, middle, 0) == (Box((0,), (0.375,)), middle)
        assert contract(middle, whole, 0) == (middle, Box((0.625,), (1,)))
    assert shown(nine(whole, whole, 0)) == "[0.5, 1]:? [0, 0.5]:?"


def test_simpsons_family_goes_on_from_earlier_boxes_and_stays_exact(form):
    start = on_a_line([Fraction(0)], "a")
    patterns = on_a_line([Fraction(1, 3)], "a")
    model = form.variants.learn(patterns, variants.knefmnn(10**30), 0.5, 3, start)
    assert model.boxes == [Box((0,), (Fraction(1, 3),), "a")]
    assert model.membership(start[0], point([Fraction(1, 9)]), [3]) == Fraction(5, 6)


@pytest.mark.parametrize(
    ("validation", "labels", "threshold", "kept"),
    [
        # Half right is enough, and the idle box is not needed.
        ([0, 0.1, 0.5], "abb", 0.5, "[0, 0]:a [0.5, 0.5]:b"),
        ([0, 0.1, 0.5], "abb", 0.6, "[0.5, 0.5]:b"),
        # With b gone, the idle box takes its pattern, and so stays.
        ([0, 0.7], "ac", 0.5, "[0, 0]:a [1, 1]:c"),
        # Only the idle boxes are left.
        ([0], "b", 1, "[0.5, 0.5]:b [1, 1]:c"),
        ([0], "b", 0, "[0, 0]:a"),
    ],
)
@pytest.mark.parametrize("prune", [pruning.prune, shortcuts.classifier.prune])
def test_pruning(prune, validation, labels, threshold, kept):
    model = shortcuts.classifier.Model(on_a_line([0, 0.5, 1], "abc"), [1])
    options = {} if threshold == 0.5 else {"threshold": threshold}
    assert shown(prune(model, on_a_line(validation, labels), **options).boxes) == kept


def test_pruning_never_leaves_only_unlabelled_boxes():
    model = Model(on_a_line([0, 1], ["a", None]), [1])
    assert pruning.prune(model, on_a_line([0], "b")) == model
