from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from reference import InputError
from reference import evaluation as ev
from reference.lernmatrix.partitions import is_partition

labels = st.lists(st.sampled_from("abc"), min_size=6, max_size=30)
seeds = st.integers(0, 99)


@given(labels, st.integers(2, 6), seeds | st.none())
@example(list("aaaaaabb"), 3, 0)
def test_folds_test_each_row_once_and_share_out_each_class(y, folds, seed):
    splits = ev.stratified_k_fold(y, folds, seed)
    assert len(splits) == folds
    assert is_partition([split.testing for split in splits], range(len(y)))
    counts = [Counter(y[i] for i in split.testing) for split in splits]
    for sizes in [[c.total() for c in counts], *([c[k] for c in counts] for k in y)]:
        assert max(sizes) - min(sizes) <= 1


@given(labels, seeds)
def test_eq_53_every_split_is_a_partition(y, seed):
    for split in [
        *ev.stratified_k_fold(y, 3, seed),
        *ev.five_by_two(y, seed),
        *ev.hold_out(y, 0.5, seed),
        *ev.leave_one_out(y),
    ]:
        assert is_partition([split.learning, split.testing], range(len(y)))


@given(labels)
def test_leave_one_out_is_k_fold_with_a_fold_for_each_row(y):
    splits = ev.stratified_k_fold(y, len(y))
    assert sorted(splits, key=lambda split: split.testing) == ev.leave_one_out(y)


def test_the_seed_decides_the_shuffle():
    y = "ab" * 20
    assert ev.stratified_k_fold(y, seed=1) == ev.stratified_k_fold(y, seed=1)
    assert ev.stratified_k_fold(y, seed=1) != ev.stratified_k_fold(y, seed=2)
    assert len({tuple(split.testing) for split in ev.five_by_two(y)}) == 10


def test_hold_out_takes_its_share_of_each_class_and_empties_none():
    y = "a" * 10 + "b" * 20 + "c"
    (split,) = ev.hold_out(y, 0.7)
    assert Counter(y[i] for i in split.testing) == {"a": 7, "b": 14}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ev.stratified_k_fold("aabb", 1), "`folds` must be at least 2"),
        (lambda: ev.stratified_k_fold("aabb", 5), "4 rows are too few for 5 folds"),
        (lambda: ev.hold_out("aabb", 1), "between 0 and 1"),
        (lambda: ev.hold_out("abc"), "too small"),
        (lambda: ev.leave_one_out("a"), "at least 2 rows"),
        (lambda: ev.resubstitution([]), "no rows"),
        (lambda: ev.five_by_two("aabb", None), "needs a `seed`"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_splits_that_would_fill_the_memory_are_refused_at_once():
    with pytest.raises(
        InputError, match=r"10,000,000,000 rows times folds.*max_indices"
    ):
        ev.leave_one_out("ab" * 50_000)
    assert len(ev.stratified_k_fold("aabb", 2, max_indices=8)) == 2
    with pytest.raises(InputError, match="limit is 7"):
        ev.stratified_k_fold("aabb", 2, max_indices=7)
