import pytest
from hypothesis import given

from reference import InputError
from reference.cases.strategies import rankings
from reference.ranked import theorems
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.line import differential_vectors, dot, preserves
from tests.errors import message_of
from tests.ranked.peers import separable_by_elimination
from tests.ranked.strategies import families, problems, values, vectors


def kept_by(w, J, R):
    """The pairs that w keeps, with those that it reverses turned round."""
    products = [dot(w, r) for r in R]
    return [J[p] if y > 0 else J[p][::-1] for p, y in enumerate(products) if y != 0]


@given(families(values))
def test_lemma_1(family):
    x, J, w = family
    R = differential_vectors(x, J)
    assert theorems.preserving_is_separating(w, x, J)
    assert theorems.is_sequential_pattern(x, J) == separable_by_elimination(R)
    J = kept_by(w, J, R)
    assert preserves(w, x, J)
    assert theorems.preserving_is_separating(w, x, J)
    assert theorems.is_sequential_pattern(x, J)


@given(problems(most_pairs=5))
def test_separability_agrees_with_fourier_motzkin(problem):
    R, _ = problem
    assert theorems.is_separable(R) == separable_by_elimination(R)


@given(rankings(), vectors(4), values)
def test_lemmas_2_and_3(case, weights, fill):
    x, J, equalization = case.values()
    w = weights[: len(x[0])]
    assert theorems.zero_minimum_preserves_equalized(x, J, equalization, fill)
    J = kept_by(w, J, enlarged_vectors(x, J, equalization, fill))
    assert theorems.separating_preserves_equalized(w, x, J, equalization, fill)
    assert theorems.zero_minimum_preserves_equalized(x, J, equalization, fill)


def test_lemma_2_refuses_a_w_that_does_not_separate():
    x, J = [[None], [1]], [(0, 1)]
    assert theorems.separating_preserves_equalized([1], x, J, "union")
    with pytest.raises(InputError, match="hypothesis 'separated'"):
        theorems.separating_preserves_equalized([1], x, J)
    with pytest.raises(InputError, match="hypothesis 'separated'"):
        theorems.separating_preserves_equalized([1], x, J, "union", fill=1)


def test_lemmas_2_and_3_name_the_hypothesis_that_is_not_met():
    x, J = [[0], [1]], [(0, 1)]
    assert message_of(theorems.separating_preserves_equalized, [-1], x, J) == (
        "the hypothesis 'separated' is not met"
    )
    assert message_of(theorems.zero_minimum_preserves_equalized, x, J, prices=[0]) == (
        "`prices[0]` must be positive, not 0"
    )
