"""EIOL-GFMM: boxes that keep a tally of categories beside their numeric sides."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import log2

from reference.fuzzy_min_max.agglomerative import meet
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.family import counts
from reference.fuzzy_min_max.family.counts import CountedBox, counted
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.parameters import Gamma

# For each category a that a box has absorbed on one feature, how often: h(a).
Tally = Mapping[Hashable, int]


@dataclass(frozen=True)
class MixedBox(CountedBox):
    """EIOL-GFMM: a counted box with one of its `tallies` for each categorical feature.

    `v` and `w` have the numeric features alone. Each tally adds up to the count.

    >>> print(MixedBox((0,), (0.25,), "a", 3, tallies=({"red": 2, None: 1},)))
    [0, 0.25]×{red: 2, ?: 1}:a(3)
    """

    tallies: tuple[Tally, ...] = field(default=(), hash=False)

    def __str__(self) -> str:
        sides = [str(Box(self.v, self.w)).removesuffix(":?")] if self.v else []
        for h in self.tallies:
            entries = (f"{'?' if a is None else a}: {h[a]}" for a in h)
            sides.append(f"{{{', '.join(entries)}}}")
        label = "?" if self.label is None else self.label
        return f"{'×'.join(sides)}:{label}({self.count})"


def with_categories(X: Box, categories: Iterable[Hashable]) -> MixedBox:
    """EIOL-GFMM: a pattern, from its numeric part X and its categories.

    A missing category, None, is one more value.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> print(with_categories(point([0.5], "a"), ["red", None]))
    [0.5, 0.5]×{red: 1}×{?: 1}:a(1)
    """
    m = counted(X).count
    return MixedBox(X.v, X.w, X.label, m, tuple({a: m} for a in categories))


def absorb(B: MixedBox, X: MixedBox) -> MixedBox:
    """EIOL-GFMM: the box B once it has counted X, and tallied its categories.

    Source: hyperbox-brain.

    >>> B = MixedBox((), (), "a", 2, ({"red": 2}, {"round": 2}))
    >>> print(absorb(B, with_categories(Box((), (), "a"), ["red", "long"])))
    {red: 3}×{round: 2, long: 1}:a(3)
    """
    tallies = [dict(h) for h in B.tallies]
    for j, h in enumerate(tallies):
        for a, m in X.tallies[j].items():
            h[a] = h.get(a, 0) + m
    return replace(counts.absorb(B, X), tallies=tuple(tallies))


def category_membership(B: MixedBox, X: MixedBox) -> Fraction:
    r"""EIOL-GFMM: the mean share that the categories of X have in the tallies of B.

    There are r categorical features, and n is the count of B.

    $$b_{\mathrm{cat}} = \frac{1}{r} \sum_{j=1}^r \frac{h_j(x_j)}{n}$$

    Source: hyperbox-brain.

    >>> B = MixedBox((), (), "a", 4, ({"red": 3, "green": 1}, {"round": 4}))
    >>> category_membership(B, with_categories(Box((), ()), ["red", "long"]))
    Fraction(3, 8)
    """
    r, matches = len(B.tallies), 0
    for j in range(r):
        (x_j,) = X.tallies[j]
        matches += B.tallies[j].get(x_j, 0)
    return Fraction(matches, r * B.count)


def mixed_membership(B: MixedBox, X: MixedBox, gamma: Gamma, alpha: Real) -> Real:
    r"""EIOL-GFMM: the membership of X in B, which weighs numbers against categories.

    The numeric part is GFMM's `membership`, and α is its weight. If all the features
    are of one kind, the membership is that part alone, whatever α is.

    $$b = \alpha\, b_{\mathrm{num}} + (1 - \alpha)\, b_{\mathrm{cat}}$$

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> B = MixedBox((0,), (0.25,), "a", 4, ({"red": 1, "green": 3},))
    >>> mixed_membership(B, with_categories(point([0.5]), ["red"]), [1], alpha=0.5)
    0.5
    """
    if not B.tallies:
        return membership(B, X, gamma)
    if not B.v:
        return category_membership(B, X)
    return alpha * membership(B, X, gamma) + (1 - alpha) * category_membership(B, X)


def entropy(h: Tally) -> float:
    r"""EIOL-GFMM: the entropy of a tally in bits, which is 0 if it has one category.

    $$H(h) = -\sum_a \frac{h(a)}{n} \log_2 \frac{h(a)}{n}, \qquad n = \sum_a h(a)$$

    Source: hyperbox-brain.

    Decision: the terms are added in the order in which the box first met the
    categories. In floats another order can change the last bit.

    >>> entropy({"red": 5}), entropy({"red": 2, "green": 1, "blue": 1})
    (0.0, 1.5)
    """
    n, H = sum(h.values()), 0.0
    for a in h:
        H -= h[a] / n * log2(h[a] / n)
    return H


def entropy_growth(B: MixedBox, X: MixedBox) -> list[float]:
    r"""EIOL-GFMM: for each categorical feature, how much X would add to B's entropy.

    The tally h becomes h′ once X is absorbed. The counts of B and X are n and m.

    $$Z_j = H(h'_j) - \frac{n}{n + m} H(h_j)$$

    Source: the abstract has the idea, and hyperbox-brain the formula.

    A category that is new to a box costs less as the box's count rises. One that the
    box has already costs less again:

    >>> X = with_categories(Box((), ()), ["green"])
    >>> for h in {"red": 1}, {"red": 2}, {"red": 9}, {"red": 1, "green": 1}:
    ...     (Z,) = entropy_growth(MixedBox((), (), "a", sum(h.values()), (h,)), X)
    ...     print(round(Z, 6))
    1.0
    0.918296
    0.468996
    0.251629
    """
    n, m, after = B.count, X.count, absorb(B, X).tallies
    return [
        entropy(after[j]) - n / (n + m) * entropy(h) for j, h in enumerate(B.tallies)
    ]


def clash(B_i: MixedBox, B_k: MixedBox) -> bool:
    """EIOL-GFMM: the overlap test for mixed data.

    Two boxes clash if their numeric parts meet, and on every categorical feature some
    category has exactly the same share in both tallies.

    Source: hyperbox-brain.

    >>> B = MixedBox((0,), (0.5,), "a", 2, ({"red": 1, "green": 1},))
    >>> for h in {"red": 2, "blue": 2}, {"red": 3, "green": 1}:
    ...     print(clash(B, MixedBox((0.5,), (1,), "b", 4, (h,))))
    True
    False
    """
    for j, h_i in enumerate(B_i.tallies):
        h_k = B_k.tallies[j]
        if not any(h_i[a] * B_k.count == h_k.get(a, 0) * B_i.count for a in h_i):
            return False
    return meet(B_i, B_k)
