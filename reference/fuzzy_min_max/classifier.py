"""Section II: from the boxes' memberships to a class.

The examples are ours. Class a has the box [0, 0.25], and class b the point 0.75.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from reference.common.aliases import Label
from reference.common.checks import check_width
from reference.fuzzy_min_max.boxes import Box, Real, observed_axes
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.ties import tiers

Score = Callable[[Box, Box, Gamma], Real]
# It sorts the indices of the boxes that tie for a pattern, so that the winner is first.
TieRule = Callable[["Model", Iterable[int], Box], list[int]]


@dataclass(frozen=True)
class Model:
    """A trained network: its boxes, oldest first, with γ and a membership function.

    Ties are settled by `nearest_first`, unless the network has its own `tie_rule`.
    """

    boxes: list[Box]
    gamma: Gamma
    membership: Score = membership
    tie_rule: TieRule | None = None


def memberships(model: Model, X: Box) -> dict[int, Real]:
    """The membership b_i of X in each box, keyed by the box's index.

    Decision: unlabelled boxes are left out, unless no box has a label, so that the
    answer is a class wherever possible. `unlabelled_output` gives their own output.

    >>> boxes = [Box((0,), (0.25,), "a"), Box((0.5,), (0.5,))]
    >>> memberships(Model(boxes, gamma=[1]), Box((0.5,), (0.5,)))
    {0: 0.75}
    """
    check_width([X.v], len(model.gamma))
    everyone = range(len(model.boxes))
    labelled = [i for i in everyone if model.boxes[i].label is not None]
    return {
        i: model.membership(model.boxes[i], X, model.gamma)
        for i in labelled or everyone
    }


def class_outputs(model: Model, X: Box) -> dict[Label, Real]:
    r"""Gabrys and Bargiela Eqs. (10), (11): the output of each class.

    Eqs. (1)-(3): it is the best membership among the boxes of the class.

    $$c_k = \max_{i=1}^m b_i u_{ik}, \qquad
      u_{ik} = \begin{cases} 1 & \mathit{class}(B_i) = k \\ 0 & \text{otherwise}
    \end{cases}$$

    Simpson Eq. (2): his network has the same outputs.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> class_outputs(model, Box((0.375,), (0.375,)))
    {'a': 0.875, 'b': 0.625}
    """
    b = memberships(model, X)
    c = {}
    for k in dict.fromkeys(model.boxes[i].label for i in b):
        u = {i: 1 if model.boxes[i].label == k else 0 for i in b}
        c[k] = max(b[i] * u[i] for i in b)
    return c


def unlabelled_output(model: Model, X: Box) -> Real:
    """Gabrys and Bargiela Eq. (11): c_0, the output of all the unlabelled boxes.

    Their network has this node beside those of the classes. If it is the largest, X is
    nearer to a cluster that has no label yet than to any class:

    >>> boxes = [Box((0,), (0.25,), "a"), Box((0.75,), (0.75,)), Box((1,), (1,))]
    >>> X = Box((0.625,), (0.625,))
    >>> unlabelled_output(Model(boxes, [1]), X), class_outputs(Model(boxes, [1]), X)
    (0.875, {'a': 0.625})
    >>> unlabelled_output(Model(boxes[:1], [1]), X)
    0
    """
    check_width([X.v], len(model.gamma))
    unlabelled = [B for B in model.boxes if B.label is None]
    return max((model.membership(B, X, model.gamma) for B in unlabelled), default=0)


def centre_distance(B: Box, X: Box) -> Real:
    """The Manhattan distance between two centres, which settles ties.

    An axis on which B or X has a missing value is left out.

    >>> centre_distance(Box((0, 0), (0.25, 0.5)), Box((0.5, 0.5), (0.5, 0.5)))
    0.625
    """
    distance: Real = 0
    for j in observed_axes(B, X):
        offset = (B.v[j] + B.w[j]) / 2 - (X.v[j] + X.w[j]) / 2
        distance += max(offset, -offset)
    return distance


def nearest_first(model: Model, tied: Iterable[int], X: Box) -> list[int]:
    """The indices of tied boxes, sorted so that the winner comes first.

    Decision: the box with the nearest centre wins a tie, and then the earlier box, as
    in hyperbox-brain. The 2019 code counts a tie between classes as an error, and so do
    the published figures; `winners` shows such ties.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> nearest_first(model, [0, 1], Box((0.5,), (0.5,)))
    [1, 0]
    """
    return sorted(tied, key=lambda i: (centre_distance(model.boxes[i], X), i))


def winning_boxes(model: Model, X: Box) -> list[int]:
    """The indices of the boxes with the highest membership, winner first.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> [winning_boxes(model, Box((x,), (x,))) for x in (0.375, 0.5)]
    [[0], [1, 0]]
    """
    _, tied = tiers(memberships(model, X))[0]
    return (model.tie_rule or nearest_first)(model, tied, X)


def winners(model: Model, X: Box) -> list[Label]:
    """Section II: every class with the highest output. The first is the prediction.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> winners(model, Box((0.5,), (0.5,)))
    ['b', 'a']
    """
    c = class_outputs(model, X)
    best = [k for k in c if c[k] == max(c.values())]
    if len(best) == 1:
        return best
    by_tie_rule = [model.boxes[i].label for i in winning_boxes(model, X)]
    return [k for k in dict.fromkeys(by_tie_rule + best) if k in best]


def classify(model: Model, X: Box) -> Label:
    """The one class that the network assigns to a pattern.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> [classify(model, Box((x,), (x,))) for x in (0.375, 0.5, 1)]
    ['a', 'b', 'b']
    """
    return winners(model, X)[0]
