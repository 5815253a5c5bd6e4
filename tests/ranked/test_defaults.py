from hypothesis import given
from hypothesis import strategies as st

from reference.ranked import classifier, defaults
from reference.ranked.criterion import cpl
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.sequences import ranked_pairs

cells = st.integers(-2, 2) | st.none()


@given(
    st.lists(st.tuples(cells, cells), min_size=2, max_size=5),
    st.sampled_from(["intersection", "union"]),
)
def test_even_weights_are_a_minimiser_that_keeps_the_line(rows, equalization):
    x = [[a, b, None if a is None else 7 - 3 * a] for a, b in rows]
    J, c = ranked_pairs(range(len(x)), range(len(x))), defaults.means(x)
    model = classifier.learn(x, J, equalization, c)
    even = defaults.with_even_weights(model, x)
    R = enlarged_vectors(x, J, equalization, c)
    assert cpl(even.solution.w, R) == model.solution.minimum
    assert even.solution.w[0] == -3 * even.solution.w[2]
    assert len({a - b for a, b in zip(even.y, model.y, strict=True)}) == 1
