"""The K-NN rule gives the same class in both forms."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.ranked import classifier, shortcuts

VALUE = st.integers(-3, 3) | st.none()


@given(
    st.lists(st.tuples(VALUE, st.sampled_from("abc")), min_size=7, max_size=10),
    VALUE,
    st.sampled_from([(), (1,), (2,), (6,)]),
)
def test_both_forms_vote_alike_on_one_model(rows, value, K):
    x, labels = [[0], [1], *([v] for v, _ in rows)], ["a", "b", *(c for _, c in rows)]
    model = shortcuts.learn(x, [(0, 1)], fill=2)
    literal = classifier.classify(model, labels, [value], *K)
    assert shortcuts.classify(model, labels, [value], *K) == literal


def test_every_object_needs_a_label():
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        shortcuts.classify(shortcuts.learn([[0], [1]], [(0, 1)]), "a", [0])
