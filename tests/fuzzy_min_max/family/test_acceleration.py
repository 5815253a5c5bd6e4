"""The two lemmas, and that no learner is changed by what they rule out."""

from hypothesis import given
from hypothesis import strategies as st

from reference.fuzzy_min_max import agglomerative, incremental
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.family import acceleration
from reference.traces.fuzzy_min_max.family_records import improved_steps
from tests.fuzzy_min_max.family.cases import points_and_theta
from tests.fuzzy_min_max.strategies import box_pairs, measures


@given(box_pairs())
def test_both_lemmas_at_the_least_theta_that_the_pair_passes(case):
    A, B, gamma, _ = case
    H = expand(A, B)
    theta = max(w - v for v, w in zip(H.v, H.w, strict=True))
    assert fits(A, B, theta)
    assert acceleration.incremental_lemma(A, B, theta, gamma)
    assert acceleration.agglomerative_lemma(A, B, theta, gamma)


def test_they_say_nothing_of_a_pair_that_fails_the_size_test():
    A, B = Box((0,), (0,)), Box((1,), (1,))
    assert acceleration.incremental_lemma(A, B, 0.25, [1])
    assert acceleration.agglomerative_lemma(A, B, 0.25, [1])


@given(
    points_and_theta(),
    st.sampled_from([1, 2, 4]),
    st.sampled_from([improved_steps, incremental.steps]),
)
def test_an_online_learner_never_chooses_a_box_below_the_floor(case, gamma, steps):
    patterns, theta = case
    for step in steps(patterns, theta, [gamma] * len(patterns[0].v)):
        kept = acceleration.worth_trying(step.ranked, theta, [gamma])
        assert step.i in [None, *(i for _, tied in kept for i in tied)]


@given(points_and_theta(), measures)
def test_agglo_2_is_the_same_with_sigma_at_the_floor(case, measure):
    sigmas = 0, acceleration.floor(case[1], [1])
    at_0, at_floor = (agglomerative.learn_2(*case, s, measure).boxes for s in sigmas)
    assert at_0 == at_floor
