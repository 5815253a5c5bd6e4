"""Section 4: the classifier LM(τ[9]), bit by bit.

The examples are ours. Their patterns have a single feature, whose value is 0 or 2 in
class a, and 4 in class b.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Bits, Label, Row
from reference.common.checks import check_labels
from reference.common.classes import class_indices
from reference.common.johnson_mobius import Scale, check_size
from reference.lernmatrix import steinbuch
from reference.lernmatrix.coding import encode, feature_scales
from reference.lernmatrix.order import characteristic_set
from reference.lernmatrix.original import Matrix, product
from reference.lernmatrix.transform import gamma9


@dataclass(frozen=True)
class Model:
    """The result of learning: all that the recalling phase needs.

    `scales` says how each feature is coded, and `LM` is the matrix of (61). `I` maps
    each class to the indices of its learning patterns, as in (55).
    """

    scales: list[Scale]
    LM: Matrix
    I: dict[Label, list[int]]


def learn(
    x: Sequence[Row], labels: Sequence[Label], decimals: int | None = None
) -> Model:
    r"""Eqs. (58)-(61) (LM(τ[9])): the learning phase, which gives an m × 2p Lernmatrix.

    `x` holds the m learning patterns and `labels` their classes. The code keeps
    `decimals` decimal places, by default all that the patterns have, and takes p bits
    for each pattern.

    Figure 10: in outline, both the input patterns and their classes enter the model.

    Figure 11: in detail, each input is coded and transformed, and each output is made
    one-hot, before the matrix is built.

    $$LM(\tau^{[9]}) = \sum_{\mu=1}^m oh^\mu \, F(\Gamma^{[9]}(\mathrm{JM}(x^\mu)))^T$$

    >>> model = learn([[0], [2], [4]], ["a", "a", "b"])
    >>> for row in model.LM:
    ...     print(row)
    [-1, 1, -1, 1, -1, 1, -1, 1]
    [-1, 1, -1, 1, 1, -1, 1, -1]
    [1, -1, 1, -1, 1, -1, 1, -1]
    """
    check_labels(labels, len(x))
    scales = feature_scales(x, decimals)
    check_size(len(x) * sum(scale.e_m for scale in scales))
    coded = [encode(x_mu, scales) for x_mu in x]  # (58)
    transformed = [gamma9(pattern) for pattern in coded]  # (59)
    L = steinbuch.one_row_each(transformed)  # (60)
    LM = steinbuch.learn(L)  # (61)
    return Model(scales, LM, class_indices(labels))


def sums(model: Model, x_omega: Row) -> list[int]:
    r"""Eq. (62): recall steps 1 to 3, which give a sum for each learning pattern.

    $$z^\omega = LM(\tau^{[9]}) \; \Gamma^{[9]}(\mathrm{JM}(x^\omega))$$

    Erratum: Eq. (62) (could mislead). A step is left out, though its intent is stated.
    Steps 3 and 4 of recall call z a binary pattern, but (62) is only the first half of
    (23). The second half must mark the maxima of z before step 4. Without it the
    entries of z are integers with the parity of p, so for an even p none is 1, and
    every E_i is 0.

    >>> z = sums(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    >>> z, steinbuch.mark_maxima(z)
    ([-2, 2, 2], [0, 1, 1])
    """
    coded = encode(x_omega, model.scales)  # step 1
    transformed = gamma9(coded)  # step 2
    return product(model.LM, transformed)  # (62)


def weighted_expressions(
    z: Bits, I: Mapping[Label, Sequence[int]]
) -> dict[Label, Fraction]:
    r"""Eqs. (63)-(65): steps 4.1 to 4.3, which give each class's weighted expression.

    The pattern z has a 1 for each learning pattern whose sum is the largest, and `I`
    lists the patterns of each class. The weighted expression E_i is the fraction of the
    patterns of class i that have a 1 in z.

    $$\begin{array}{ll}
        K_i^z = (z_j)_{j \in I_i} & \quad (63) \\
        H_i^z = \{ j \mid (K_i^z)_j = 1 \} & \quad (64) \\
        E_i = \dfrac{|H_i^z|}{|K_i^z|} & \quad (65)
    \end{array}$$

    This differs from a majority vote: equal counts favour the smaller class.

    >>> weighted_expressions([0, 1, 1], {"a": [0, 1], "b": [2]})
    {'a': Fraction(1, 2), 'b': Fraction(1, 1)}

    Caveat: (63) and (64) are written as sets of values, and a set of bits has two
    members at most. The words around them speak of a pattern and its positions. So
    repeated bits all count, and the divisor in (65) is the size of the class in the
    learning set.

    Erratum: Eq. (65) (minor). Step 4.3 calls E_i positive. It is 0 for a class none of
    whose rows is marked.

    >>> weighted_expressions([1, 1, 0, 0], {"a": [0, 1, 2], "b": [3]})
    {'a': Fraction(2, 3), 'b': Fraction(0, 1)}
    """
    E = {}
    for i in I:
        K_i = [z[j] for j in I[i]]  # (63)
        H_i = characteristic_set(K_i)  # (64)
        E[i] = Fraction(len(H_i), len(K_i))  # (65)
    return E


def winners(E: Mapping[Label, Fraction]) -> list[Label]:
    r"""Section 4: step 4.4, which returns every class whose E_i is the largest.

    $$E_i = \bigvee_{k=1}^c E_k$$

    >>> winners({"a": Fraction(1, 3), "b": Fraction(0), "c": Fraction(2, 6)})
    ['a', 'c']
    """
    largest = max(E.values())
    return [i for i in E if E[i] == largest]


def recall(model: Model, x_omega: Row) -> dict[Label, Fraction]:
    """Eqs. (62)-(65) (LM(τ[9])): the recalling phase, from a pattern to each E_i.

    Figure 12: in outline, a test pattern alone enters the model, and a class comes out.

    Figure 13: in detail, the pattern is coded, transformed and multiplied by the
    matrix, and the weighted expression of each class is computed from the product.

    >>> recall(learn([[0], [2], [4]], ["a", "a", "b"]), [1])
    {'a': Fraction(1, 1), 'b': Fraction(0, 1)}
    """
    z = sums(model, x_omega)  # (62)
    marked = steinbuch.mark_maxima(z)  # (23)
    return weighted_expressions(marked, model.I)  # (63)-(65)


def classify(model: Model, x_omega: Row) -> Label:
    """Section 4: the one class that LM(τ[9]) assigns to a test pattern.

    >>> model = learn([[0], [2], [4]], ["a", "a", "b"])
    >>> [classify(model, [value]) for value in range(5)]
    ['a', 'a', 'a', 'b', 'b']

    Decision: step 4.4 allows any class that ties. We compare the E_i as fractions and
    take the class met first in learning; `winners` gives them all.

    >>> classify(learn([[2], [0]], ["b", "a"]), [1])
    'b'
    """
    return winners(recall(model, x_omega))[0]
