"""Each link of each proof, on generated cases."""

from hypothesis import find, given

from reference.lernmatrix import order, proofs, theorems
from tests.lernmatrix.strategies import (
    pattern_pairs,
    recalls,
    subtractive_recalls,
    unseen_subtractive_recalls,
)


@given(recalls)
def test_every_step_of_lemma_2_holds(case):
    assert proofs.lemma_2_steps(*case) == dict.fromkeys(range(26, 35), True)


def test_every_step_of_lemma_2_can_fail_if_f_is_no_steinbuch_function():
    steps = proofs.lemma_2_steps([[1, 1, 0]], [1, 1, 1], k=0, f=lambda x: 5 * x)
    assert steps == dict.fromkeys(range(26, 35), False)


@given(recalls)
def test_the_links_of_lemma_3(case):
    step = proofs.lemma_3_steps(*case)
    assert step[35]
    assert step[38]
    assert step[37] == theorems.outputs(*case)
    assert step[36] or not step[37]


def test_36_does_not_give_37():
    def gap(case):
        step = proofs.lemma_3_steps(*case)
        return step[36] and not step[37]

    assert not theorems.outputs(*find(recalls, gap))


@given(subtractive_recalls)
def test_the_sound_links_of_theorem_1(case):
    x, x_omega, alpha = case
    step = proofs.theorem_1_steps(*case)
    assert step[39] == theorems.outputs(*case)
    assert step[40]
    assert step[41]
    assert step[42] == step[39]
    assert step[43] or not step[42]
    assert step[44] == (not step[42])
    assert not step[45]
    last_line = all(not order.less(x_omega, x[b]) for b in theorems.others(x, alpha))
    assert last_line == step[43]


@given(subtractive_recalls)
def test_theorem_1_fails_exactly_where_42_and_43_part(case):
    step = proofs.theorem_1_steps(*case)
    assert theorems.subtractive_recall_as_printed(*case) == (step[42] == step[43])


@given(unseen_subtractive_recalls)
def test_the_whole_proof_of_theorem_1_for_a_pattern_outside_the_learning_set(case):
    step = proofs.theorem_1_steps(*case)
    assert step[39] == step[42] == step[43] == (not step[44])


def test_for_a_stored_pattern_43_can_hold_without_42():
    case = find(
        subtractive_recalls,
        lambda case: not theorems.subtractive_recall_as_printed(*case),
    )
    step = proofs.theorem_1_steps(*case)
    assert (step[42], step[43]) == (False, True)


@given(subtractive_recalls)
def test_every_step_of_theorem_2_holds_under_its_hypothesis(case):
    x, x_omega, alpha = case
    steps = proofs.theorem_2_steps(x_omega, x[alpha])
    assert steps == dict.fromkeys(range(48, 52), True)


@given(pattern_pairs)
def test_48_and_49_together_are_definition_6(pair):
    step = proofs.theorem_2_steps(*pair)
    assert (step[48] and step[49]) == order.less(*pair)
