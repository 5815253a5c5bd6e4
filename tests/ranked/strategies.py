"""Small integers, with many gaps and repeats, so that most problems are degenerate."""

from fractions import Fraction

from hypothesis import strategies as st

values = st.integers(-2, 2)
values_and_gaps = st.none() | values | st.sampled_from([0.5, -0.25])
equalizations = st.sampled_from(["intersection", "union"])
price = st.sampled_from([1, 1, 2, 3, Fraction(1, 2), Fraction(2, 3)])


def vectors(n, elements=values):
    return st.lists(elements, min_size=n, max_size=n)


@st.composite
def problems(draw, most_features=3, most_pairs=8):
    """R and its prices. R may have repeats, zero vectors and cycles."""
    n = draw(st.integers(1, most_features))
    R = draw(st.lists(vectors(n), min_size=1, max_size=most_pairs))
    R += draw(st.lists(st.sampled_from([*R, [0] * n]), max_size=2))
    if draw(st.booleans()):
        R.append([-sum(column) for column in zip(*R[:2], strict=True)])
    return R, draw(vectors(len(R), price))


@st.composite
def families(draw, cells=values_and_gaps):
    """Objects x, pairs J among them, and a vector of their width."""
    n = draw(st.integers(1, 3))
    x = draw(st.lists(vectors(n, cells), min_size=2, max_size=5))
    rows = st.integers(0, len(x) - 1)
    return x, draw(st.lists(st.tuples(rows, rows), max_size=8)), draw(vectors(n))
