"""Cases that meet each result's hypothesis by construction."""

from hypothesis import strategies as st

from reference.cases import strategies

widths = st.integers(1, 6)


def patterns(n):
    return st.lists(st.integers(0, 1), min_size=n, max_size=n)


def arguments(cases):
    return cases.map(lambda case: tuple(case.values()))


pattern_pairs = arguments(strategies.pairs())
recalls = arguments(strategies.recalls())
subtractive_recalls = arguments(strategies.subtractive_recalls(unseen=False))
unseen_subtractive_recalls = arguments(strategies.subtractive_recalls())


@st.composite
def slightly_altered_recalls(draw):
    """As `recalls`, with fewer than δ/2 bits of x[0] changed, and δ up to 9."""
    n = draw(st.integers(3, 9))
    x_alpha = draw(patterns(n))
    changes = draw(st.integers(0, (n - 1) // 2))

    def flipped(least, most):
        places = draw(st.permutations(range(n)))[: draw(st.integers(least, most))]
        return [1 - bit if j in places else bit for j, bit in enumerate(x_alpha)]

    rivals = [flipped(2 * changes + 1, n) for _ in range(draw(st.integers(1, 4)))]
    return [x_alpha, *rivals], flipped(changes, changes), 0


@st.composite
def learning_sets(draw):
    """Associations whose outputs are one-hot, and often shared."""
    n, p = draw(widths), draw(st.integers(2, 4))
    outputs = st.sampled_from([[int(i == k) for i in range(p)] for k in range(p)])
    return draw(st.lists(st.tuples(patterns(n), outputs), min_size=1, max_size=6))


@st.composite
def classifications(draw):
    """Rows, labels, a query and `decimals`, on a grid so that distances tie.

    The query has a wider range and more digits than the rows.
    """
    n, m = draw(st.integers(1, 3)), draw(st.integers(1, 7))
    step = draw(st.sampled_from([1, 2, 10]))

    def rows(reach, steps):
        values = st.integers(-reach, reach).map(lambda i: i / steps)
        return st.lists(values, min_size=n, max_size=n)

    x = draw(st.lists(rows(3, step), min_size=m, max_size=m))
    labels = draw(st.lists(st.sampled_from("abc"), min_size=m, max_size=m))
    query = draw(rows(5, step) | rows(20, 4 * step))
    return x, labels, query, draw(st.sampled_from([None, 0, 1]))
