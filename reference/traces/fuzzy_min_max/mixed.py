"""The trace of EIOL-GFMM."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from reference.common.aliases import Label
from reference.common.tables import Table
from reference.estimators import EIOLGFMM
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.classifier import Model, Score
from reference.fuzzy_min_max.family import mixed, tallies
from reference.fuzzy_min_max.family.mixed import Settings
from reference.fuzzy_min_max.family.tallies import MixedBox, Tally, with_categories
from reference.fuzzy_min_max.membership import membership
from reference.traces.fuzzy_min_max import improved, network
from reference.traces.fuzzy_min_max.board import (
    Board,
    as_written,
    board_of,
    sides,
)
from reference.traces.fuzzy_min_max.family_records import (
    ImprovedStep,
    Refusal,
    mixed_steps,
)
from reference.traces.fuzzy_min_max.incremental import opening
from reference.traces.fuzzy_min_max.network import Wording
from reference.traces.notation import cell, grouped, number
from reference.traces.predictions import as_sides
from reference.traces.problem import Problem, Rows
from reference.traces.record import Cover, Step, paragraphs, table

_ENTROPY = (
    "The entropy H of a tally measures how mixed it is, in bits. It is 0 for one "
    "category, and 1 for two that are equally common. If a box has count n, a row adds "
    "Z to it, which is H with the row, less n/(n + 1) times H without the row."
)
_CLASH = (
    "must pass the entropy test, and clash with no box of another class. Two boxes "
    "clash if they share a value on every numeric feature, and if on every other "
    "feature some category has the same share in both"
)


@dataclass(frozen=True)
class MixedBoard(Board):
    """A board whose `features` are the numeric ones. The others are at `nominal`."""

    nominal: Sequence[int]
    settings: Settings

    @property
    def features(self) -> list[str]:
        return _numeric(self.problem.features, self.nominal)

    @property
    def membership(self) -> Score:
        """GFMM's own if there is no categorical feature, and then worded as such."""
        return self.settings.membership if self.nominal else membership

    @property
    def categorical(self) -> list[str]:
        return [self.problem.features[j] for j in self.nominal]

    def patterns(self, rows: Rows, labels: Sequence[Label]) -> list[Any]:
        parts = super().patterns([_numeric(row, self.nominal) for row in rows], labels)
        categories = ([row[j] for j in self.nominal] for row in rows)
        return list(map(with_categories, parts, categories))

    def covers(self, boxes: Iterable[Any]) -> list[Cover]:
        covers: list[Cover] = []
        for B in boxes:
            ((label, numeric),) = super().covers([B])
            covers.append((label, self._in_order(numeric, map(as_sides, B.tallies))))
        return covers

    def written(self, B: Any) -> str:
        if B.count == 1 and all(v >= w for v, w in zip(B.v, B.w, strict=True)):
            values = self._in_order(sides(B), (cell(*h) for h in B.tallies))
            return f"({', '.join(values)})"
        return " × ".join(self._in_order(sides(B), map(_tally, B.tallies)))

    def _in_order(self, numeric: Iterable[Any], others: Iterable[Any]) -> list[Any]:
        """The entries for the two kinds of feature, in the order of the columns."""
        kinds, n = (iter(numeric), iter(others)), len(self.problem.features)
        return [next(kinds[j in self.nominal]) for j in range(n)]


def trace_eiol_gfmm(fitted: EIOLGFMM, problem: Problem) -> Iterator[Step]:
    nominal = fitted.nominal_
    X = [_numeric(row, nominal) for row in problem.X]
    numeric = replace(problem, X=X, features=_numeric(problem.features, nominal))
    plain = board_of(fitted, numeric)
    delta, alpha = as_written(fitted.delta), as_written(fitted.alpha)
    settings = Settings(plain.theta, delta, alpha, fitted.entropy_test)
    board = MixedBoard(
        problem, plain.ranges, plain.theta, plain.gamma, nominal, settings
    )
    steps = list(
        mixed_steps(board.patterns(problem.X, problem.y), settings, board.gamma)
    )
    model = Model([*steps[-1].boxes], board.gamma, board.membership)
    model, wording = improved.with_ties(model, fitted, _wording(board))
    return improved.under(
        "EIOL-GFMM",
        opening(board),
        trace_steps(board, steps),
        network.afterwards(board, model, fitted, wording),
    )


def trace_steps(
    board: MixedBoard,
    steps: Iterable[ImprovedStep[MixedBox]],
    boxes: Sequence[Box] = (),
    first_row: int = 0,
) -> Iterator[Step]:
    """The steps that go on from these `boxes`, if any."""
    tests = partial(_tests, board) if board.nominal else None
    b, wording = board.membership, _wording(board)
    meaning = _ENTROPY
    for step in improved.trace_steps(board, steps, boxes, first_row, b, wording, tests):
        if step.title.startswith("The entropy"):  # the first such step explains it
            step, meaning = replace(step, text=paragraphs(meaning, step.text)), ""
        yield step


def _numeric(cells: Sequence[Any], nominal: Sequence[int]) -> list[Any]:
    return [value for j, value in enumerate(cells) if j not in nominal]


def _tally(h: Tally) -> str:
    return f"{{{', '.join(f'{cell(a)}: {h[a]}' for a in h)}}}"


def _wording(board: MixedBoard) -> Wording:
    def details(B: Any) -> dict[str, str]:
        headings = (f"tally of {feature}" for feature in board.categorical)
        kept = dict(zip(headings, map(_tally, B.tallies), strict=True))
        return kept | improved.WORDING.details(B)

    if not board.nominal:
        return improved.WORDING
    return Wording(
        lambda b, _: _formula(board), _memberships, improved.by_counts, details
    )


def _formula(board: MixedBoard) -> str:
    shares = (
        "A box keeps a tally of the categories that it has absorbed. On each "
        "categorical feature a pattern scores its category's share of that tally"
    )
    if not board.features:
        return f"{shares}, and b is the mean of these."
    return paragraphs(
        "On each numeric feature a pattern scores 1 less the ramp of its distance "
        f"beyond the side, and the least of these is the numeric part. {board.ramp()}",
        f"{shares}, and the mean of these is the categorical part. In b the numeric "
        f"part has the weight α = {number(board.settings.alpha)}, and the other has "
        "the rest.",
    )


def _memberships(
    board: MixedBoard, boxes: Sequence[Any], order: Iterable[int], X: MixedBox, b: Score
) -> Table:
    order, alpha = list(order), board.settings.alpha
    numeric = network.memberships(board, boxes, order, X, membership)
    rows = []
    for i, (*working, _) in zip(order, numeric.rows, strict=True):
        B = boxes[i]
        matches = [h.get(*x_j, 0) for h, x_j in zip(B.tallies, X.tallies, strict=True)]
        shares = [f"{m} of {B.count}" for m in matches]
        b_cat, value = tallies.category_membership(B, X), number(b(B, X, board.gamma))
        if board.features:
            terms = grouped(membership(B, X, board.gamma)), grouped(b_cat)
            value = (
                f"{grouped(alpha)} × {terms[0]} + {grouped(1 - alpha)} × {terms[1]} = "
                f"{value}"
            )
        rows.append([*working, *shares, value])
    return table(
        ["box", "class", "holds", *board.features, *board.categorical, "b"], rows
    )


def _tests(
    board: MixedBoard,
    boxes: Sequence[MixedBox],
    X: MixedBox,
    t: int,
    refused: Sequence[Refusal],
    i: int | None,
) -> list[Step]:
    """The entropy of each box that is small enough, and then the results."""
    small = [why.i for why in refused if why.test != "size"]
    small += [] if i is None else [i]
    results = improved.growth_tests(board, boxes, X, t, refused, i, _CLASH)
    return [_entropies(board, boxes, small, X, t), results] if small else [results]


def _entropies(
    board: MixedBoard,
    boxes: Sequence[MixedBox],
    tried: Sequence[int],
    X: MixedBox,
    t: int,
) -> Step:
    settings, rows, verdicts = board.settings, [], []
    for i in tried:
        B, Z = boxes[i], tallies.entropy_growth(boxes[i], X)
        after = tallies.absorb(B, X).tallies
        for j, feature in enumerate(board.categorical):
            H, H_after = (_bits(tallies.entropy(h)) for h in (B.tallies[j], after[j]))
            working = f"{H_after} − {B.count}/{B.count + X.count} × {H} = {_bits(Z[j])}"
            rows.append([i, feature, _tally(B.tallies[j]), _tally(after[j]), working])
        deciding = max(Z) if settings.entropy_test == "every" else sum(Z) / len(Z)
        result = "passes" if mixed.stays_pure(B, X, settings) else "is too mixed"
        verdicts.append(f"{_bits(deciding)} for box {i}, which {result}")
    which = "largest" if settings.entropy_test == "every" else "mean"
    said = (
        f"The {which} Z of a box may be at most δ = {number(settings.delta)}. It is "
        f"{'; and '.join(verdicts)}."
    )
    header = ["box", "feature", "tally", "with the row", "Z"]
    return Step("", f"The entropy that row {t} would add", said, table(header, rows))


def _bits(H: float) -> str:
    """An entropy, without the rounding error of one that is a short decimal."""
    return number(round(H, 12)) if round(H, 12) == round(H, 4) else f"{H:.9f}"[:7] + "…"
