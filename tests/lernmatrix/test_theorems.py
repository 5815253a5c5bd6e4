"""The lemmas and theorems, and what lies beyond the paper."""

import itertools
import math

import pytest
from hypothesis import given

from reference import InputError
from reference.lernmatrix import alterations, order, theorems, transform
from reference.lernmatrix.transform import gamma9
from tests.lernmatrix.strategies import (
    pattern_pairs,
    recalls,
    slightly_altered_recalls,
    subtractive_recalls,
    unseen_subtractive_recalls,
)


@given(pattern_pairs)
def test_lemma_1(pair):
    assert order.order_is_inclusion(*pair)


@given(recalls)
def test_lemma_2(case):
    x, x_omega, _ = case
    assert theorems.sums_count_shared_ones(x, x_omega)


@given(recalls)
def test_lemma_3(case):
    assert theorems.most_shared_ones_wins(*case)


@given(unseen_subtractive_recalls)
def test_theorem_1_for_a_pattern_outside_the_learning_set(case):
    assert theorems.subtractive_recall_as_printed(*case)


@given(subtractive_recalls)
def test_theorem_1_as_printed_fails_only_on_a_stored_pattern(case):
    x, x_omega, alpha = case
    below_another = any(order.less(x_omega, x[b]) for b in theorems.others(x, alpha))
    fails = x_omega in x and not below_another
    assert theorems.subtractive_recall_as_printed(*case) == (not fails)


@given(subtractive_recalls)
def test_theorem_1_in_its_wider_form(case):
    assert theorems.subtractive_recall(*case)


@given(pattern_pairs)
def test_theorem_2_needs_no_hypothesis(pair):
    assert transform.removes_subtractive_alteration(*pair)


@given(pattern_pairs)
def test_the_transform_leaves_no_order(pair):
    assert alterations.transformed_order_is_equality(*pair)


@given(recalls)
def test_closed_forms_of_the_sums(case):
    x, x_omega, _ = case
    assert alterations.sums_count_added_ones(x, x_omega)
    assert alterations.transformed_sums_count_changed_bits(x, x_omega)


@given(recalls)
def test_fewest_added_ones_wins_and_after_the_transform_fewest_changed_bits(case):
    x, x_omega, alpha = case

    def alone_least(cost):
        costs = [sum(map(cost, x_mu, x_omega)) for x_mu in x]
        return all(costs[alpha] < costs[beta] for beta in theorems.others(x, alpha))

    assert theorems.outputs(*case) == alone_least(lambda old, new: old < new)
    transformed = theorems.outputs([gamma9(x_mu) for x_mu in x], gamma9(x_omega), alpha)
    assert transformed == alone_least(lambda old, new: old != new)


@given(slightly_altered_recalls())
def test_fewer_than_half_delta_changes_are_corrected(case):
    assert alterations.corrects_below_half_separation(*case)


@given(recalls)
def test_the_half_delta_bound_is_tight(case):
    x, _, alpha = case
    x_omega = alterations.uncorrected_alteration(x, alpha)
    delta = alterations.separation(x, alpha)
    assert alterations.hamming(x[alpha], x_omega) == math.ceil(delta / 2)
    assert not theorems.outputs([gamma9(x_mu) for x_mu in x], gamma9(x_omega), alpha)


def test_the_order_counts_what_combinatorics_says():
    # Each position is 00, 01 or 11, so 3^n pairs have ≤, and 2^n of them are equal.
    pairs = list(itertools.product(itertools.product([0, 1], repeat=4), repeat=2))
    assert sum(order.less_or_equal(*pair) for pair in pairs) == 3**4
    assert sum(order.equal(*pair) for pair in pairs) == 2**4
    assert sum(order.less(*pair) for pair in pairs) == 3**4 - 2**4


@pytest.mark.parametrize(
    ("result", "alpha", "message"),
    [
        (theorems.subtractive_recall, 0, "hypothesis 'subtractive'"),
        (theorems.subtractive_recall_as_printed, 0, "hypothesis 'subtractive'"),
        (alterations.corrects_below_half_separation, 0, "fewer than δ/2"),
        (theorems.most_shared_ones_wins, 2, "no pattern 2"),
        (theorems.most_shared_ones_wins, -1, "no pattern -1"),
    ],
)
def test_an_unmet_hypothesis_is_an_error_and_no_vacuous_truth(result, alpha, message):
    with pytest.raises(InputError, match=message):
        result([[0, 0], [1, 1]], [0, 1], alpha)


def test_one_pattern_has_no_separation():
    with pytest.raises(InputError, match=r"^δ needs at least two stored patterns$"):
        alterations.separation([[0, 1]], 0)
