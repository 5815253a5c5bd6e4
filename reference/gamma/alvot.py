"""Section II-C: ALVOT, a classifier that compares objects on subsets of features."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from reference.common.aliases import Label, Number, Row
from reference.common.checks import check_integer, check_labels, check_width
from reference.common.classes import class_indices
from reference.common.decimals import exact
from reference.common.errors import InputError


def votes(
    x: Sequence[Row],
    labels: Sequence[Label],
    y: Row,
    Omega: Sequence[Sequence[int]],
    similarity: Callable[[Row, Row], Number],
) -> dict[Label, Fraction]:
    r"""Section II-C (ALVOT): each class's vote for the query y; the largest wins.

    `x` and `labels` are the training set. `Omega` lists the subsets of features, and
    `similarity` compares two objects on one such subset. Class i has the k_i instances
    K_i.

    $$\Gamma_i(y) = \frac{1}{|\Omega| \, k_i} \sum_{\omega \in \Omega}
        \sum_{x \in K_i} \mathit{similarity}(x|_\omega, y|_\omega)$$

    Reconstructed: the paper gives only the idea, that objects are compared on subsets ω
    of their features. The formula is from memory, and unconfirmed.

    With each feature alone as a subset, and |a - b| ≤ θ as the similarity, the vote is
    the score of (5) divided by the number of features p. Here θ = 1, at which (5) gives
    0 and 1/2:

    >>> x = [[2, 8], [1, 9], [6, 3], [7, 4]]
    >>> votes(x, "AABB", [5, 6], [[0], [1]], lambda a, b: abs(a[0] - b[0]) <= 1)
    {'A': Fraction(0, 1), 'B': Fraction(1, 4)}
    """
    check_labels(labels, len(x))
    p = check_width([y], check_width(x))
    if not Omega:
        raise InputError("`Omega` has no subset of the features")
    for omega in Omega:
        for j in omega:
            check_integer("Omega", j, 0, p - 1)
    Gamma = {}
    for i, K_i in class_indices(labels).items():
        total = Fraction(0)
        for omega in Omega:
            for k in K_i:
                parts = [x[k][j] for j in omega], [y[j] for j in omega]
                total += exact(similarity(*parts))
        Gamma[i] = total / (len(Omega) * len(K_i))
    return Gamma
