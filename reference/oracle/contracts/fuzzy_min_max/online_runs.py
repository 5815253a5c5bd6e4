"""The runs of online GFMM, FMNN, EFMNN and KNEFMNN."""

from collections.abc import Iterable
from typing import Any

from reference.fuzzy_min_max import incremental, overlap, variants
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.overlap import Contraction, Pair, contract
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts import incremental as quick_incremental
from reference.fuzzy_min_max.shortcuts import variants as quick_variants
from reference.fuzzy_min_max.shortcuts.rings import members
from reference.fuzzy_min_max.variants import Network
from reference.oracle.contract import Case
from reference.oracle.contracts.fuzzy_min_max.near_ties import MARGIN, NearTie
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes
from reference.oracle.contracts.fuzzy_min_max.stepwise_runs import StepwiseRuns
from reference.traces.fuzzy_min_max.board import bare_board
from reference.traces.fuzzy_min_max.incremental import records, trace_steps
from reference.traces.record import Step


def _first_move(B_i: Box, B_k: Box, j: int) -> Pair:
    """`contract`, but with the first move if two parts are equal, as hyperbox-brain."""
    if overlap.case(B_i, B_k, j) < 3:
        return contract(B_i, B_k, j)
    B_k, B_i = contract(B_k, B_i, j)  # the second move, with the two roles swapped
    return B_i, B_k


class _WithFirstMove(Network):
    def contraction(self, X: Box) -> Contraction:
        return _first_move


class OnlineRuns(StepwiseRuns):
    """The runs of GFMM, or of the `network` of Simpson's that a subclass names.

    With four cases of overlap there is a second kind of tie, between two equal cuts.
    `first_move` has the arguments with which `present` makes the cut that we do not.
    """

    network: Network | None = None
    first_move: dict[str, Any]

    def fits(self, B_i: Box, X: Box, theta: Real) -> bool:
        return (self.network.fits if self.network else formulas.fits)(B_i, X, theta)

    def trace(self, t: int, before: Boxes) -> Iterable[Step]:
        made = records([self.patterns[t]], self.network, self.theta, self.gamma, before)
        board = bare_board(self.theta, self.gamma)
        return trace_steps(board, made, self.network, before, first_row=t)

    def outcomes(self, B: Boxes, X: Box, theta: Real, **other: Any) -> list[list[Box]]:
        outcomes = super().outcomes(B, X, theta)
        if self.first_move:
            outcomes += super().outcomes(B, X, theta, **self.first_move)
        return outcomes

    def is_tied(self, learner: Any, close: NearTie, X: Box, theta: Real) -> bool:
        if super().is_tied(learner, close, X, theta):
            return True
        grid = learner.grid
        for _, i in close:
            if self.first_move and self.fits(grid.boxes[i], X, theta):
                grown = expand(grid.boxes[i], X)
                rivals = grid.rivals(grown.label) & ~(1 << i)
                near = sorted(members(grid.near(grid.cells(grown), 0, rivals)))
                B = [grown, *(grid.boxes[k] for k in near)]
                ours = incremental.remove_overlaps(B, 0)
                return ours != incremental.remove_overlaps(B, 0, _first_move)
        return False


class GFMMRuns(OnlineRuns):
    """Online GFMM, with a fixed or an adaptive θ."""

    literal, quick = incremental, quick_incremental

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.first_move = {"contraction": _first_move}
        self.schedule = self.params.get("theta_min"), self.params.get("phi", 0.9)
        if self.schedule[0] is not None:
            self.thetas = list(incremental.schedule(self.theta, *self.schedule))

    def learn(self) -> Model:
        if self.schedule[0] is None:
            return super().learn()
        quick = quick_incremental.learn_adaptive
        learn = incremental.learn_adaptive if self.is_small else quick
        return learn(self.patterns, self.theta, *self.schedule, self.gamma)


class EFMNNRuns(OnlineRuns):
    """EFMNN. The other two of Simpson's networks extend it."""

    literal, quick = variants, quick_variants
    network = variants.efmnn()
    tries_every_box = False

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        variants.check_points(self.queries)
        self.first_move = {}

    def arguments(self, theta: Real) -> dict[str, Any]:
        return super().arguments(theta) | {"network": self.network}


class KNEFMNNRuns(EFMNNRuns):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.network = variants.knefmnn(self.params["k"])


class FMNNRuns(EFMNNRuns):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.network = variants.fmnn()
        self.first_move = {"network": _WithFirstMove(**vars(self.network))}

    def outcomes(self, B: Boxes, X: Box, theta: Real, **other: Any) -> list[list[Box]]:
        """Beyond the small cases, a sum that rounds otherwise is allowed too."""
        thetas = [theta] if self.is_small else [theta, theta - MARGIN, theta + MARGIN]
        outcomes = super().outcomes
        return [boxes for each in thetas for boxes in outcomes(B, X, each)]

    def is_tied(self, learner: Any, close: NearTie, X: Box, theta: Real) -> bool:
        """The size test adds up the sides, so their order may decide it too."""
        B = learner.grid.boxes
        return super().is_tied(learner, close, X, theta) or any(
            self.fits(B[i], X, theta + MARGIN) != self.fits(B[i], X, theta - MARGIN)
            for _, i in close
        )
