"""What the runs of every network that learns one row at a time have in common."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress

from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.ties import Tier, later_first
from reference.oracle.contract import Case, Explanation, Probe, Undecided
from reference.oracle.contracts.fuzzy_min_max.learners import Runs, told
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes, check_batches
from reference.oracle.contracts.fuzzy_min_max.patterns import MARGIN, without_rows
from reference.traces.notation import in_doubles
from reference.traces.record import Step

# A longer case is searched for its first wrong row by halving.
_MOST_TRIED_IN_TURN = 200


class StepwiseRuns(Runs):
    """Runs that can be cut short at any row, to find where a candidate goes astray."""

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        check_batches(case)

    @abstractmethod
    def _runs_of(self, case: Case) -> Runs:
        """The runs of the same learner on another case."""

    @abstractmethod
    def _our_step(self, before: Boxes, t: int) -> tuple[Sequence[Box], Iterable[Step]]:
        """The boxes after we learn row t from these, and the trace of that step."""

    def parting(self, boxes: Boxes, tolerance: float, probe: Probe) -> Explanation:
        N = len(self.patterns)
        after: dict[int, tuple[Boxes, Boxes | None]] = {0: ((), ())}

        def is_astray(rows: int) -> bool:
            runs = self._runs_of(self._first(rows))
            answer = probe(runs.case)
            theirs = self.notation.as_boxes(answer["boxes"] if answer else [])
            allowed = None
            with suppress(Undecided):
                allowed = runs.allowed(theirs, tolerance)
            after[rows] = theirs, allowed
            return allowed is None

        if N <= _MOST_TRIED_IN_TURN:
            t = next((t for t in range(N) if is_astray(t + 1)), N)
        else:
            t = bisect_left(range(1, N + 1), True, key=is_astray)
        before = after[t][1]
        if t == N or before is None:
            said = "Asked again for one pass over these rows, it gives the right boxes."
            return Explanation(self.ours, boxes, said)
        with in_doubles():
            ours, traced = self._our_step(before, t)
            said = told(
                f"Your boxes first differ from every allowed result after row {t}, "
                "counting from 0.\nThe boxes above are those after that row. "
                "This is our step:",
                traced,
            )
        return Explanation(ours, after[t + 1][0], said)

    def _first(self, rows: int) -> Case:
        """One pass over the first rows, with no queries."""
        params = {p: v for p, v in self.params.items() if p not in ("theta_min", "phi")}
        case = {key: self.case[key] for key in self.case if not key.startswith("quer")}
        return without_rows(case | {"params": params}, range(rows, len(self.patterns)))


def close_together(ranked: Iterable[Tier]) -> Iterator[list[tuple[Real, int]]]:
    """The boxes with their scores, in groups that only rounding could tell apart."""
    group: list[tuple[Real, int]] = []
    for b, tied in ranked:
        if group and group[-1][0] - b > MARGIN:
            yield group
            group = []
        group += [(b, i) for i in tied]
    if group:
        yield group


def preferring(
    first: Container[int], ranked: Iterable[Tier]
) -> Iterator[tuple[Real, int]]:
    """The order in which these boxes come `first` among their equals."""
    return iter(
        sorted(later_first(ranked), key=lambda box: (-box[0], box[1] not in first))
    )
