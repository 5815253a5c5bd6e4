"""The original model, and its matrix form."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.lernmatrix import order, original, steinbuch, transform
from tests.lernmatrix.strategies import learning_sets, patterns

steinbuch_functions = st.sampled_from(
    [steinbuch.bipolar, lambda x: 2 * x**5 - 1, lambda x: (-1) ** (x + 1)]
)


@given(learning_sets(), st.integers(1, 4), steinbuch_functions)
def test_eq_21_learns_what_eq_11_learns_for_any_steinbuch_function(L, epsilon, f):
    assert steinbuch.learn(L, epsilon, f) == original.learn(L, epsilon)


@given(learning_sets(), st.data())
def test_eq_23_recalls_what_eq_14_recalls(L, data):
    M, x = original.learn(L), data.draw(patterns(len(L[0][0])))
    assert steinbuch.recall(M, x) == original.recall(M, x)


@given(learning_sets(), st.integers(2, 9))
def test_remark_1_epsilon_only_scales_the_matrix(L, epsilon):
    M, scaled = original.learn(L), original.learn(L, epsilon)
    assert scaled == [[epsilon * m_ij for m_ij in row] for row in M]
    assert all(original.recall(scaled, x) == original.recall(M, x) for x, _ in L)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: original.learn([]), "no rows"),
        (lambda: original.learn([([1], [1]), ([2], [1])]), "row 1.*2 is not a bit"),
        (lambda: original.learn([([1], [1]), ([1, 0], [1])]), "row 1: ragged"),
        (lambda: original.learn([([1], [3])]), "3 is not a bit"),
        (lambda: original.learn([([1], [1])], epsilon=-1), "positive"),
        (lambda: steinbuch.learn([([1], [1])], epsilon=0), "positive"),
        (lambda: steinbuch.learn([([1], [1])], f=abs), "^f is not a Steinbuch"),
        (lambda: original.recall([[1, -1]], [1]), "wrong width"),
        (lambda: original.recall([[1, -1]], [1, None]), "column 1.*missing"),
        (lambda: original.one_hot(3, p=3), "no class 3"),
        (lambda: order.less([0], [1, 1]), "ragged"),
        (lambda: transform.gamma9([0, 2]), "2 is not a bit"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
