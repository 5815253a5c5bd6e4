"""Cases for the family's tests."""

from fractions import Fraction

from hypothesis import strategies as st

from reference.fuzzy_min_max.boxes import on_a_line
from reference.fuzzy_min_max.family.mixed import Settings
from reference.fuzzy_min_max.family.tallies import with_categories
from tests.fuzzy_min_max.strategies import labelled_points


def shown(boxes):
    return " ".join(map(str, boxes))


def coloured(values, labels, categories):
    """Points on a line, each with the letters of one word as its categories."""
    return list(map(with_categories, on_a_line(values, labels), categories))


@st.composite
def points_and_theta(draw, distinct=False):
    patterns, value = draw(labelled_points(distinct))
    return patterns, draw(value)


@st.composite
def mixed_cases(draw, deltas=(0, 0.5, 0.95, 1), alphas=(0, Fraction(1, 4), 0.5, 1)):
    """Labelled points with categories, and the settings to learn them by."""
    patterns, theta = draw(points_and_theta())
    r = draw(st.integers(1, 3))
    categories = st.tuples(*[st.sampled_from(["R", "R", "G", None])] * r)
    delta, alpha = draw(st.sampled_from(deltas)), draw(st.sampled_from(alphas))
    settings = Settings(theta, delta, alpha, draw(st.sampled_from(["every", "mean"])))
    return [with_categories(X, draw(categories)) for X in patterns], settings
