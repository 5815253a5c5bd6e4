"""Small sets with few values, so that ties abound, and the shared examples."""

from hypothesis import strategies as st

from reference.gamma.classifier import Options
from reference.gamma.shortcuts.similarity import gbs_dissimilarities
from reference.gamma.similarity import dissimilarities

SIX = [
    [0, 0, 0, 2],
    [2, 1, 4, 3],
    [2, 2, 4, 3],
    [4, 0, 2, 0],
    [4, 2, 0, 2],
    [4, 2, 2, 1],
]
SIX_LABELS = "BAABBA"


def on_a_line(*points):
    return dissimilarities(points, lambda a, b: abs(a - b))


def lists(elements, size):
    return st.lists(elements, min_size=size, max_size=size)


@st.composite
def training_sets(draw):
    N, p = draw(st.integers(1, 8)), draw(st.integers(1, 4))
    x = draw(lists(lists(st.integers(0, 6), p), N))
    return x, draw(lists(st.sampled_from("abc"), N))


@st.composite
def problems(draw):
    """A training set, and a query that may lie outside its range."""
    x, labels = draw(training_sets())
    return x, labels, draw(lists(st.integers(-3, 9), len(x[0])))


def options(p):
    return st.builds(
        Options,
        levels=st.sampled_from([None, 2, 5]),
        weights=st.none() | lists(st.sampled_from([1, 0, 0.1, 2]), p).filter(any),
        stop=st.sampled_from(["min", "max", 0, 2, 12]),
        check_stored=st.booleans(),
        unknown_threshold=st.sampled_from([None, 0, 1, 4]),
    )


@st.composite
def matrices(draw, values=(1, 2, 3, 4, 5, 0)):
    """A labelled matrix: of GBS, or any symmetric one."""
    x, labels = draw(training_sets())
    if 0 in values and draw(st.booleans()):
        return gbs_dissimilarities(x), labels
    return dissimilarities(x, lambda a, b: draw(st.sampled_from(values))), labels
