"""Beyond the paper: prediction that scores only the boxes near the pattern."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from reference.common.aliases import Label
from reference.common.checks import check_width
from reference.fuzzy_min_max import classifier, pruning
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.ties import Tier


@dataclass(frozen=True)
class Model(classifier.Model):
    """What learning leaves, with a grid that is built when it is first needed."""

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.boxes, len(self.gamma))

    @cached_property
    def ceilings(self) -> list[float]:
        return formulas.ceilings(self.membership, self.gamma)

    def best(self, X: Box, among: int) -> Tier:
        """The highest membership of X in a set of boxes, and those that give it."""
        score = formulas.scorer(self.membership, self.grid, X, self.gamma)
        return next(self.grid.tiers(span(X), among, score, self.ceilings))


def winning_boxes(model: Model, X: Box) -> list[int]:
    """Every box with the highest membership, the winner first.

    A box is dropped unseen once its cells show that it is below the best so far.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> winning_boxes(model, Box((0.5,), (0.5,)))
    [1, 0]
    """
    grid = model.grid
    _, tied = _best(model, X, grid.everyone & ~grid.labelled[None] or grid.everyone)
    return tied


def best_tier(model: Model, X: Box, label: Label) -> Tier:
    """A class's output, and its boxes that give it, the winner first.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "a")], [1])
    >>> best_tier(model, Box((0.5,), (0.5,)), "a")
    (0.75, [1, 0])
    """
    return _best(model, X, model.grid.labelled[label])


def best_of_class(model: Model, X: Box, label: Label) -> tuple[Real, int]:
    """The output of a class that has boxes, and the box it is from.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> best_of_class(model, Box((0.375,), (0.375,)), "b")
    (0.625, 1)
    """
    b, tied = best_tier(model, X, label)
    return b, tied[0]


def winners(model: Model, X: Box) -> list[Label]:
    """Every class with the highest output, the one to predict first.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> winners(model, Box((0.5,), (0.5,)))
    ['b', 'a']
    """
    return list(dict.fromkeys(model.boxes[i].label for i in winning_boxes(model, X)))


def classify(model: Model, X: Box) -> Label:
    """The one class that the network assigns to a pattern.

    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> classify(model, Box((0.375,), (0.375,)))
    'a'
    """
    return winners(model, X)[0]


def prune(model: Model, validation: Sequence[Box], threshold: Real = 0.5) -> Model:
    """The paper's pruning, with the winners found by the grid.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> model = Model(on_a_line([0, 0.25, 0.75, 1], "abbb"), gamma=[1])
    >>> print(*prune(model, on_a_line([0.1, 0.2, 0.8], "aab")).boxes)
    [0, 0]:a [0.75, 0.75]:b
    """
    pruning.check_validation(validation, threshold)

    def record(candidate: Model) -> list[list[bool]]:
        won_by = [winning_boxes(candidate, X)[0] for X in validation]
        return pruning.records(candidate.boxes, validation, won_by)

    candidates = [
        replace(model, boxes=kept)
        for kept in pruning.options(model.boxes, record(model), threshold)
        if any(B.label is not None for B in kept)
    ]
    return max(candidates, key=lambda c: sum(map(sum, record(c))), default=model)


def _best(model: Model, X: Box, among: int) -> Tier:
    check_width([X.v], len(model.gamma))
    b, tied = model.best(X, among)
    tie_rule = model.tie_rule or classifier.nearest_first
    return b, tied if len(tied) == 1 else tie_rule(model, tied, X)
