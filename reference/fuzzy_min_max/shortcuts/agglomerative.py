"""Beyond the paper: AGGLO-SM and AGGLO-2 without the matrix of similarities."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from reference.fuzzy_min_max.agglomerative import Conditions, meet
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.parameters import Gamma, sensitivities
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.classifier import Model
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.rings import members
from reference.fuzzy_min_max.similarity import MEASURES
from reference.fuzzy_min_max.ties import later_first


class Merger:
    """Boxes that keep their first positions while they merge.

    `candidates[i]` holds every box that may yet merge with box i. Boxes only grow, so a
    pair that is too large, or that meets a box of another class, is refused for good;
    and a merged box keeps only the candidates that its parts had in common.

    An unlabelled box is the exception. It may gain a label and stop being a rival, so
    `held_up[k]` remembers whose best merge box k has stopped.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> merger = Merger(on_a_line([0, 0.25, 1], "aaa"), 0.5, 0.5, "shortest", 1)
    >>> merger.best_partner(0), merger.best_partner(2)
    ((0.75, 1), None)
    """

    def __init__(
        self,
        patterns: Sequence[Box],
        theta: Real,
        sigma: Real,
        measure: str,
        gamma: Real | Gamma,
    ) -> None:
        n = check_patterns(patterns)
        self.conditions = Conditions(theta, sigma, measure, sensitivities(gamma, n))
        self.formula = MEASURES[measure]
        self.ceilings = formulas.ceilings(self.formula, self.conditions.gamma)
        self.grid = grid = Grid(patterns, n)
        self.candidates = [
            grid.fitting(cells, theta, grid.everyone ^ 1 << i)
            for i, cells in enumerate(grid.spans)
        ]
        self.held_up: dict[int, set[int]] = {}

    def best_partner(self, i: int) -> tuple[Real, int] | None:
        """The first of the `partners`, if there is one."""
        return next(self.partners(i), None)

    def partners(self, i: int) -> Iterator[tuple[Real, int]]:
        """Each box that may merge with box i, after its similarity, the best first."""
        grid, B_i = self.grid, self.grid.boxes[i]
        among = self.candidates[i] & grid.compatible(B_i.label)
        score = formulas.scorer(self.formula, grid, B_i, self.conditions.gamma)
        for s, h in later_first(grid.tiers(grid.spans[i], among, score, self.ceilings)):
            if s < self.conditions.sigma:
                break
            if self.may_merge(i, h):
                yield s, h

    def may_merge(self, i: int, h: int) -> bool:
        """The tests of size and of overlap, with a note of why they failed."""
        grid, B = self.grid, self.grid.boxes
        if formulas.fits(B[i], B[h], self.conditions.theta):
            hull = expand(B[i], B[h])
            rivals = grid.everyone & ~(grid.labelled[hull.label] | 1 << i | 1 << h)
            near = members(grid.near(span(hull), 0, rivals))
            k = next((k for k in near if meet(hull, B[k])), None)
            if k is None:
                return True
            if B[k].label is None or hull.label is None:
                self.held_up.setdefault(k, set()).add(i)
                return False
        self.candidates[i] &= ~(1 << h)
        self.candidates[h] &= ~(1 << i)
        return False

    def merge(self, i: int, h: int, as_printed: bool = False) -> None:
        """Put the merged box in the earlier place, or `as_printed` in place i."""
        grid, (i, h) = self.grid, (i, h) if as_printed else sorted((i, h))
        grid.replace(i, expand(grid.boxes[i], grid.boxes[h]))
        grid.remove(h)
        common = self.candidates[i] & self.candidates[h]
        self.candidates[i] = grid.fitting(grid.spans[i], self.conditions.theta, common)
        self.candidates[h] = 0

    def positions(self) -> list[int]:
        """Where the boxes that are left stand."""
        return sorted(members(self.grid.everyone))

    def model(self) -> Model:
        """The boxes that are left."""
        boxes = [self.grid.boxes[i] for i in self.positions()]
        return Model(boxes, self.conditions.gamma)


def learn_2(
    patterns: Sequence[Box],
    theta: Real,
    sigma: Real,
    measure: str = "shortest",
    gamma: Real | Gamma = 1,
) -> Model:
    """AGGLO-2, trying each box's candidates from the nearest out.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_2(on_a_line([0, 0.25, 0.5], "aaa"), 0.25, 0.5).boxes)
    [0, 0.25]:a [0.5, 0.5]:a
    """
    return run_2(Merger(patterns, theta, sigma, measure, gamma))


def run_2(merger: Merger) -> Model:
    """The sweeps of AGGLO-2, until one of them merges nothing.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*run_2(Merger(on_a_line([0, 0.5], "aa"), 1, 0, "shortest", 1)).boxes)
    [0, 0.5]:a
    """
    swept: list[int] = []
    while swept != merger.positions():
        swept = merger.positions()
        for i in swept:
            if best := merger.best_partner(i):  # a box merged away has no candidates
                merger.merge(i, best[1])
    return merger.model()


def learn_sm(
    patterns: Sequence[Box],
    theta: Real,
    sigma: Real,
    measure: str = "shortest",
    gamma: Real | Gamma = 1,
) -> Model:
    """AGGLO-SM, without comparing all the pairs at each merge.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_sm(on_a_line([0, 0.25, 0.5], "aaa"), 0.25, 0.5).boxes)
    [0, 0]:a [0.25, 0.5]:a
    """
    return run_sm(Merger(patterns, theta, sigma, measure, gamma))


def run_sm(merger: Merger) -> Model:
    """The merges of AGGLO-SM, with a heap of each box's best pair.

    A box offers its best pair at first, and again when it changes, when its offer turns
    out to be stale, and when an unlabelled box that held it up changes.

    Proof: take any pair that may merge now. One of its boxes made an offer after the
    last event that could have allowed the pair, and so an offer at least as good. Hence
    the top offer, if it still stands, is the best pair of all.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*run_sm(Merger(on_a_line([0, 0.5], "aa"), 1, 0, "shortest", 1)).boxes)
    [0, 0.5]:a
    """
    N = len(merger.grid.boxes)
    heap: list[tuple[Real, int, int, int, int, int]] = []
    clock = 0
    changed_at, offered_at = [0] * N, [0] * N

    def offer(i: int) -> None:
        offered_at[i] = clock
        if best := merger.best_partner(i):
            s, h = best
            heappush(heap, (-s, -min(i, h), -max(i, h), i, h, clock))

    for i in range(N):
        offer(i)
    while heap:
        *_, i, h, time = heappop(heap)
        if time < offered_at[i]:
            continue  # box i has made a newer offer
        clock += 1
        if time < changed_at[h] or not merger.may_merge(i, h):
            offer(i)
            continue
        unlabelled = [k for k in (i, h) if merger.grid.boxes[k].label is None]
        merger.merge(i, h)
        changed_at[i] = changed_at[h] = clock
        for k in {i, h}.union(*(merger.held_up.pop(k, ()) for k in unlabelled)):
            offer(k)
    return merger.model()
