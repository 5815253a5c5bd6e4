"""Cases that meet each result's hypothesis by construction."""

from hypothesis import strategies as st

widths = st.integers(1, 6)


def patterns(n):
    return st.lists(st.integers(0, 1), min_size=n, max_size=n)


pattern_pairs = widths.flatmap(lambda n: st.tuples(patterns(n), patterns(n)))


@st.composite
def recalls(draw):
    """Stored patterns, any pattern presented, and the index of a stored one."""
    n = draw(widths)
    x = draw(st.lists(patterns(n), min_size=1, max_size=5))
    return x, draw(patterns(n)), draw(st.integers(0, len(x) - 1))


@st.composite
def subtractive_recalls(draw):
    """As `recalls`, with the presented pattern strictly below x[alpha]."""
    x, mask, alpha = draw(recalls())
    x_omega = [a & b for a, b in zip(x[alpha], mask, strict=True)]
    lost = draw(st.integers(0, len(mask) - 1))
    x[alpha][lost], x_omega[lost] = 1, 0
    return x, x_omega, alpha


@st.composite
def unseen_subtractive_recalls(draw):
    """As `subtractive_recalls`, with no stored copy of the presented pattern."""
    x, x_omega, alpha = draw(subtractive_recalls())
    kept = [mu for mu in range(len(x)) if x[mu] != x_omega]
    return [x[mu] for mu in kept], x_omega, kept.index(alpha)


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
