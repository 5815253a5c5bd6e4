"""Boxes whose scores are equal, or so close that rounding could swap them."""

from collections.abc import Iterable, Iterator

from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, memberships
from reference.fuzzy_min_max.shortcuts import classifier as shortcuts
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.formulas import scorer
from reference.fuzzy_min_max.ties import Tier, tiers

# Two scores that are closer than this count as tied.
MARGIN = 1e-12
# The score and the index of each box in a tie.
NearTie = list[tuple[Real, int]]


def near_ties(ranked: Iterable[Tier]) -> Iterator[NearTie]:
    """The ranked boxes, in groups that only rounding could tell apart."""
    group: NearTie = []
    for b, tied in ranked:
        if group and group[-1][0] - b > MARGIN:
            yield group
            group = []
        group += [(b, i) for i in tied]
    if group:
        yield group


def best_boxes(model: Model, X: Box) -> NearTie:
    """The boxes that give a query its highest membership, but for rounding."""
    if not isinstance(model, shortcuts.Model):
        return next(near_ties(tiers(memberships(model, X))))
    grid = model.grid
    score = scorer(model.membership, grid, X, model.gamma)
    labelled = grid.everyone & ~grid.labelled[None] or grid.everyone
    return next(near_ties(grid.tiers(span(X), labelled, score, model.ceilings)))
