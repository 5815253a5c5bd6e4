"""The traces of the four networks that learn one row at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import add, sub
from typing import Any

from reference.estimators import OnlineGFMM
from reference.estimators.fuzzy_min_max.incremental import SimpsonClassifier
from reference.fuzzy_min_max import incremental, nine_cases, overlap, variants, working
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, Score, classify
from reference.fuzzy_min_max.expansion import expand, fits, ranking
from reference.fuzzy_min_max.membership import membership, simpson_membership
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.ties import later_first
from reference.fuzzy_min_max.variants import Network
from reference.traces.fuzzy_min_max import network as learned
from reference.traces.fuzzy_min_max.board import Board, as_written, board_of, written
from reference.traces.fuzzy_min_max.network import Wording
from reference.traces.notation import listed, name, number, total
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table


def trace_online_gfmm(fitted: OnlineGFMM, problem: Problem) -> Iterator[Step]:
    board = board_of(fitted, problem)
    patterns = board.patterns(problem.X, problem.y)
    yield from opening(board)
    if fitted.theta_min is None:
        steps = list(incremental.steps(patterns, board.theta, board.gamma))
        yield from trace_steps(board, steps, None)
        yield from learned.afterwards(
            board, Model(steps[-1].boxes, board.gamma), fitted
        )
        return
    theta_min, phi = as_written(fitted.theta_min), as_written(fitted.phi)
    boxes: list[Box] = []
    for theta in incremental.schedule(board.theta, theta_min, phi):
        steps = list(incremental.steps(patterns, theta, board.gamma, start=boxes))
        yield from trace_steps(replace(board, theta=theta), steps, None, boxes)
        boxes, following = steps[-1].boxes, phi * theta
        model = Model(boxes, board.gamma)
        misclassified = [
            t
            for t, X in enumerate(patterns)
            if X.label is not None and classify(model, X) != X.label
        ]
        said = f"The network now misclassifies {listed(misclassified, 'row')}"
        if not misclassified:
            said += ", so learning ends."
        else:
            said += f". The next θ is φθ = {number(phi)} × {number(theta)} = "
            said += f"{number(following)}. "
            if following < theta_min:
                said += (
                    f"That is below the least, {number(theta_min)}, so learning ends."
                )
            else:
                said += "The boxes stay, and the rows are presented again."
        panel = Panel(boxes=board.covers(boxes), marked=misclassified)
        title = f"After the pass at θ = {number(theta)}"
        yield Step("Section II-A", title, said, panel=panel)
        if not misclassified:
            break
    yield from learned.afterwards(board, model, fitted)


def trace_simpson_network(
    fitted: SimpsonClassifier, problem: Problem
) -> Iterator[Step]:
    board, network = board_of(fitted, problem), fitted.network()
    patterns = board.patterns(problem.X, problem.y)
    steps = list(records(patterns, network, board.theta, board.gamma))
    yield from opening(board)
    yield from trace_steps(board, steps, network)
    model = Model(steps[-1].boxes, board.gamma, simpson_membership)
    yield from learned.afterwards(board, model, fitted)


def records(
    patterns: Iterable[Box],
    network: Network | None,
    theta: Real,
    gamma: Gamma,
    boxes: Sequence[Box] = (),
) -> Iterator[working.Step]:
    """What one of Simpson's networks, or with None GFMM, does with each pattern."""

    def passes(B: Box, X: Box) -> bool:
        return (network.fits if network else fits)(B, X, theta)

    for X in patterns:
        if network:
            ranked = ranking(boxes, X, gamma, simpson_membership)
            contraction = network.contraction(X)
            step = working.record(boxes, X, ranked, passes, network.K, contraction)
        else:
            step = working.record(boxes, X, ranking(boxes, X, gamma), passes)
        yield step
        boxes = step.boxes


def opening(board: Board) -> Iterator[Step]:
    """The rows, and their scaling."""
    said = "They are presented one at a time, to a network that has no boxes yet."
    yield board.problem.listing("Section II-A", said)
    yield from board.scaling()


def about_row(board: Board, t: int, X: Box) -> str:
    """The sentence that opens the steps of a row."""
    kind = "is unlabelled" if X.label is None else f"is of class {name(X.label)}"
    return f"Row {t} is {board.written(X)}, and {kind}."


def ranked_boxes(
    board: Board, boxes: Sequence[Box], step: Any, t: int, b: Score, wording: Wording
) -> Step:
    """The memberships of a step's pattern in the boxes that it could join."""
    order = [i for _, i in later_first(step.ranked)]
    is_tied = any(len(tied) > 1 for _, tied in step.ranked)
    said = paragraphs(
        f"{about_row(board, t, step.X)} These are its memberships b in "
        "the boxes that it could join, from the best down.",
        "Among equals our rule puts the later box first." if is_tied else "",
        wording.formula(b, board),
    )
    scores = wording.memberships(board, boxes, order, step.X, b)
    title, used = f"The memberships of row {t}", learned.functions_of(b)
    return Step(learned.item_of(b), title, said, scores, formulas=used)


def trace_steps(
    board: Board,
    steps: Iterable[working.Step],
    network: Network | None,
    boxes: Sequence[Box] = (),
    first_row: int = 0,
) -> Iterator[Step]:
    """The steps that go on from these `boxes`, if any. `network` is None for GFMM."""
    b, is_first = simpson_membership if network else membership, not boxes
    without_formula = Wording(formula=lambda b, board: "")  # it is said once
    wording = Wording() if is_first else without_formula
    for t, step in enumerate(steps, start=first_row):
        before = Panel(t + 1 if is_first else None, [t], boxes=board.covers(boxes))
        after = replace(before, boxes=board.covers(step.boxes))
        new_box = (
            f"The row becomes box {len(boxes)}. "
            "Only a box that grows is tested for overlap."
        )
        if not step.ranked:
            about = about_row(board, t, step.X)
            said = f"{about} There is no box that it could join. {new_box}"
            yield Step("Section II-A", f"Row {t} starts a box", said, panel=after)
        else:
            ranked = replace(
                ranked_boxes(board, boxes, step, t, b, wording), panel=before
            )
            wording, (_, best) = without_formula, next(later_first(step.ranked))
            if step.covered:
                held = f"Box {best} holds it already, so nothing changes."
                yield replace(ranked, text=paragraphs(ranked.text, held))
            else:
                yield ranked
                size = _size_test(board, boxes, step, network, t)
                if step.i is None:
                    size = replace(size, text=f"{size.text} {new_box}")
                yield replace(size, panel=after if step.i is None else before)
        if step.i is not None and step.grown:
            grown = [step.grown if k == step.i else B for k, B in enumerate(boxes)]
            panel = replace(before, boxes=board.covers(grown))
            yield _growth(boxes[step.i], step, panel)
            for cut in step.cuts:
                outlines = board.covers(cut.before)
                panel = replace(panel, boxes=board.covers(cut.boxes), outlines=outlines)
                yield replace(_cut(board, step.i, cut, network), panel=panel)
        boxes = step.boxes


def _size_test(
    board: Board,
    boxes: Sequence[Box],
    step: working.Step,
    network: Network | None,
    t: int,
) -> Step:
    tried = step.refused if step.i is None else [*step.refused, step.i]
    hulls = {i: expand(boxes[i], step.X) for i in tried}
    theta, n = number(board.theta), len(board.features)
    if network and network.fits is variants.fits_on_average:
        limit = number(n * board.theta)
        item, header = "Section IV-F", ["sum of the sides"]
        said = (
            f"With the row in it, a box's sides may add up to {n} × {theta} = {limit}."
        )
        cells = {
            i: [f"{total(map(sub, H.w, H.v))} {'≤' if i == step.i else '>'} {limit}"]
            for i, H in hulls.items()
        }
    else:
        item, header = "Eq. (4)", board.features
        said = f"With the row in it, no side of a box may be longer than θ = {theta}."
        cells = {i: board.widths(H) for i, H in hulls.items()}
    if network:
        said += (
            " Only the best box is tried."
            if network.K == 1
            else f" At most K = {network.K} boxes are tried."
        )
    said += " None passes." if step.i is None else f" Box {step.i} passes."
    rows = [[i, *cells[i], "passes" if i == step.i else "too large"] for i in tried]
    tests = table(["box", *header, "result"], rows)
    used = [network.fits if network else fits]
    return Step(item, f"Which box can take row {t}", said, tests, formulas=used)


def _growth(B: Box, step: working.Step, panel: Panel) -> Step:
    assert step.grown
    said = (
        "Each lower end becomes the lesser, and each upper end the greater, "
        "of the box's "
        f"and the row's. So box {step.i} grows from {written(B)} to "
        f"{written(step.grown)}."
    )
    if B.label != step.grown.label:
        said += f" It takes the class {name(step.grown.label)}."
    if not step.cuts:
        said += " It overlaps no rival."
    return Step("Eqs. (5), (6)", f"Box {step.i} grows", said, None, panel, [expand])


def _cut(board: Board, i: int, cut: working.Cut, network: Network | None) -> Step:
    (B_i, B_k), k, j = cut.before, cut.k, cut.axes[0]
    has_nine = network is not None and network.cases == 9
    case = nine_cases.case(B_i, B_k, j) if has_nine else overlap.case(B_i, B_k, j)
    ends = {f"v{i}": B_i.v[j], f"v{k}": B_k.v[j], f"w{i}": B_i.w[j], f"w{k}": B_k.w[j]}
    rising = sorted(ends, key=ends.__getitem__)
    signs = [" = " if ends[a] == ends[b] else " < " for a, b in pairwise(rising)] + [""]
    chain = "".join(map(add, rising, signs))
    values = "".join(map(add, (number(ends[end]) for end in rising), signs))
    A_i, A_k = cut.boxes[i], cut.boxes[k]
    now = dict(zip(ends, (A_i.v[j], A_k.v[j], A_i.w[j], A_k.w[j]), strict=True))
    moved = [end for end in rising if now[end] != ends[end]]
    move = f"The end {moved[0]} moves from {number(ends[moved[0]])} to "
    if len(moved) == 2:
        halves = " + ".join(number(ends[end]) for end in moved)
        move = f"The ends {listed(moved)} meet halfway, at ({halves}) / 2 = "
    is_even = len(moved) == 1 and B_i.w[j] - B_k.v[j] == B_k.w[j] - B_i.v[j]
    said = paragraphs(
        f"Box {i} overlaps box {k} ({name(B_k.label)}). On each feature the table has "
        "the depth δ, which is how far one side must move to part them. It is least on "
        f"{board.features[j]}"
        + (", which is the first of several equal ones." if cut.axes[1:] else "."),
        f"There the lower ends v and the upper ends w stand as {chain}, or {values}. "
        f"That is case {case} of {'nine' if has_nine else 'four'}. "
        f"{move}{number(now[moved[0]])}.",
        "A cut from the other side would be equally deep." if is_even else "",
        f"Box {i} is now {written(A_i)}, and box {k} is {written(A_k)}.",
    )
    rows = []
    for axis, feature in enumerate(board.features):
        p = f"{number(B_i.w[axis])} − {number(B_k.v[axis])}"
        q = f"{number(B_k.w[axis])} − {number(B_i.v[axis])}"
        delta = overlap.depth(B_i, B_k, axis)
        flat = "left out, since both boxes have the same single value"
        rows.append([feature, f"min({p}, {q}) = {number(delta)}" if delta else flat])
    item = "Section IV-F" if has_nine else "Section II-A"
    title, depths = f"Contracting boxes {i} and {k}", table(["feature", "δ"], rows)
    return Step(item, title, said, depths, formulas=[overlap.depth])
