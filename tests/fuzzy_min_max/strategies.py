"""Generated cases. Values lie on a grid, so that ties are common."""

from fractions import Fraction
from operator import truediv

from hypothesis import strategies as st

from reference.fuzzy_min_max.boxes import interval, point
from reference.fuzzy_min_max.similarity import MEASURES

measures = st.sampled_from(list(MEASURES))


@st.composite
def values(draw):
    """A strategy for floats, or for fractions, from 0 to 1 in equal steps."""
    divide = draw(st.sampled_from([truediv, Fraction]))
    steps = draw(st.sampled_from([4, 8, 10, 100]))
    return st.sampled_from([divide(k, steps) for k in range(steps + 1)])


@st.composite
def labelled_points(draw, distinct=False):
    """Points with labels, and the strategy for their values."""
    value, n = draw(values()), draw(st.integers(1, 3))
    row = st.tuples(*[value] * n)
    rows = draw(st.lists(row, min_size=2, max_size=10, unique=distinct))
    return [point(x, draw(st.sampled_from("abc"))) for x in rows], value


@st.composite
def box_pairs(draw):
    """Two complete boxes, a γ above 0 for each axis, and the strategy for values."""
    value, n = draw(values()), draw(st.integers(1, 3))
    sides = st.lists(st.tuples(value, value).map(sorted), min_size=n, max_size=n)
    A, B = (interval(*zip(*draw(sides), strict=True)) for _ in range(2))
    gamma = draw(st.lists(st.sampled_from([1, 2, 4]), min_size=n, max_size=n))
    return A, B, gamma, value


def random_case(random, kind, most_rows):
    """Patterns, queries, θ and γ, with more rows than Hypothesis readily draws.

    `kind` names what may occur: intervals, missing, unlabelled.
    """
    divide = Fraction if random.random() < 0.15 else truediv
    steps, n = random.choice([4, 8, 10, 64, 100, 1000]), random.randint(1, 3)
    labels = ["a", "b", "c"][: random.randint(1, 3)] + [None] * ("unlabelled" in kind)

    def side():
        if "missing" in kind and random.random() < 0.2:
            return None, None
        low = high = random.randint(0, steps)
        if "intervals" in kind and random.random() < 0.5:
            high = min(steps, low + random.randint(0, steps // 3))
        return divide(low, steps), divide(high, steps)

    def pattern():
        lower, upper = zip(*(side() for _ in range(n)), strict=True)
        return interval(lower, upper, random.choice(labels))

    patterns = [pattern() for _ in range(random.randint(1, most_rows))]
    theta = divide(random.choice([0, 1, 2, 2, 3, 4, 5, 8]), random.choice([8, 10]))
    gamma = random.choice([1, 1, 4, [random.choice([0, 1, 2, 16]) for _ in range(n)]])
    return patterns, [pattern() for _ in range(4)], theta, gamma
