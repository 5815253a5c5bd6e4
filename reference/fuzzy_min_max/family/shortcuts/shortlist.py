"""RFMNN: a short list of the boxes in which a point may have its highest membership.

Simpson's membership is a mean over the axes, so one far axis rules no box out, and the
grid is of little help. But a box's membership falls with its loss, which is the sum
over the axes of min(1, γ_j × gap), where the gap is how far the point lies beyond the
side. With the ends rounded to whole units, `common.lanes` adds that up for all boxes at
once.

Lemma: the rounded loss of the best box is at most 2n units above the least one.

Proof: rounding moves each of the n terms by less than a unit. So it can raise one box's
loss by less than n, and lower another's by less than n.
"""

from reference.common.lanes import Lanes
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.parameters import Gamma

# On the axis of the largest γ, the values from 0 to 1 become the units from 0 to this.
UNITS = 1000
# Lanes are added in blocks, since their masks have to be made anew each time.
_BLOCK = 16


class Shortlist:
    """RFMNN: some boxes in the unit cube, each under its index, with a lane of its own.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> shortlist = Shortlist(gamma=[1])
    >>> for i, B in enumerate(on_a_line([0, 0.5, 1], "aaa")):
    ...     shortlist.put(i, B)
    >>> shortlist.of(point([0.25])), shortlist.of(point([0.875]))
    ([0, 1], [2])
    """

    def __init__(self, gamma: Gamma) -> None:
        self._full_loss = UNITS / max(1, *gamma)  # a loss of 1, in units
        self._scales = [float(gamma_j * self._full_loss) for gamma_j in gamma]
        self._lanes = Lanes(0, largest=len(gamma) * UNITS)
        self._indices: list[int] = []
        # For each box, its lane and its ends. A column has one end of all the boxes.
        self._filed: dict[int, tuple[int, list[int]]] = {}
        self._columns = [0] * (2 * len(gamma))

    def put(self, i: int, B: Box) -> None:
        """File B as box i, in place of any box that had that index."""
        if i not in self._filed:
            lane = len(self._indices)
            if lane % _BLOCK == 0:
                self._lanes = Lanes(lane + _BLOCK, largest=len(B.v) * UNITS)
            self._indices.append(i)
            self._filed[i] = lane, [0] * len(self._columns)
        lane, before = self._filed[i]
        ends, shift = self._ends(B), lane * self._lanes.bits
        for c, (old, new) in enumerate(zip(before, ends, strict=True)):
            if new != old:
                self._columns[c] += (new - old) << shift
        self._filed[i] = lane, ends

    def of(self, X: Box) -> list[int]:
        """The indices of a few boxes, among which are all the best ones for X."""
        lanes, count, losses = self._lanes, len(self._indices), 0
        if count <= 2:
            return list(self._indices)
        full_loss = int(self._full_loss)
        for column, x in zip(self._columns, self._ends(X), strict=True):
            gaps = lanes.excess(column, x)
            losses += (
                gaps if full_loss == UNITS else gaps - lanes.excess(gaps, full_loss)
            )
        least = min(lanes.unpack(losses)[:count])
        close = lanes.up_to(losses, least + 2 * len(X.v))
        return [self._indices[lane] for lane in close if lane < count]

    def _ends(self, B: Box) -> list[int]:
        """The ends in units. The upper ones count down, so that a gap is an excess."""
        lower = [int(v * scale) for v, scale in zip(B.v, self._scales, strict=True)]
        upper = [int(w * scale) for w, scale in zip(B.w, self._scales, strict=True)]
        return lower + [UNITS - w for w in upper]
