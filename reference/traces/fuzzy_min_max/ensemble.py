"""The trace of random hyperboxes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from reference.estimators import RandomHyperboxes
from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.family import ensemble
from reference.fuzzy_min_max.family.draws import Draw
from reference.fuzzy_min_max.family.ensemble import Ensemble, Member, seen_by
from reference.fuzzy_min_max.membership import membership
from reference.traces.fuzzy_min_max import improved, network
from reference.traces.fuzzy_min_max.board import Board, board_of
from reference.traces.notation import listed, name
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table


def trace_ensemble(fitted: RandomHyperboxes, problem: Problem) -> Iterator[Step]:
    return improved.under("Random hyperboxes", _steps(fitted, problem))


def _steps(fitted: RandomHyperboxes, problem: Problem) -> Iterator[Step]:
    board, drawn = board_of(fitted, problem), [m.draw for m in fitted.members_]
    patterns = board.patterns(problem.X, problem.y)
    learned = ensemble.learn(patterns, drawn, board.theta, board.gamma)
    yield problem.listing("", "Each member of the ensemble will learn some of them.")
    yield from board.scaling()
    said = (
        f"Each member gets a random sample of the rows, by {fitted.sampling} sampling, "
        "and learns them in the order drawn. It sees only its own features, both in "
        "learning and in classifying."
    )
    if (fitted.max_samples, fitted.max_features) != (0.5, "sqrt"):
        said += (
            "\nThe authors' library draws half of the rows and fewer features instead, "
            "as max_samples=0.5 and max_features='sqrt' do."
        )
    rows = [
        [m, listed(draw.rows), listed(_seen(board, draw).features)]
        for m, draw in enumerate(drawn)
    ]
    yield Step("", "The draws", said, table(["member", "rows", "features"], rows))
    for m, (member, theirs) in enumerate(
        zip(learned.members, fitted.members_, strict=True)
    ):
        yield _member(board, m, member, theirs)
    queries = board.patterns(problem.queries, [None] * len(problem.queries))
    for q, X in enumerate(queries):
        yield from _query(board, learned, q, X, fitted)


def _seen(board: Board, draw: Draw) -> Board:
    """The board of one member's features."""
    problem = replace(
        board.problem, features=[board.features[j] for j in draw.features]
    )
    ranges = board.ranges and [board.ranges[j] for j in draw.features]
    return Board(problem, ranges, board.theta, [board.gamma[j] for j in draw.features])


def _member(board: Board, m: int, member: Member, theirs: Member) -> Step:
    seen, boxes = _seen(board, member.draw), member.model.boxes
    said = (
        f"Member {m} learns its rows by IOL-GFMM, which has a trace of its own. Here "
        "are its boxes, in your own units."
    )
    if not network.alike(boxes, theirs.model.boxes, improved.WORDING):
        said += f"\n{network.FLOATS} Here that matters, and its member has other boxes."
    # On a feature that the member does not see, a box is drawn across all the rows.
    whole = [_extent(board, j) for j in range(len(board.features))]
    covers = []
    for label, sides in seen.covers(boxes):
        own = dict(zip(member.draw.features, sides, strict=True))
        covers.append((label, [own.get(j, side) for j, side in enumerate(whole)]))
    working = network.in_users_units(seen, boxes, improved.WORDING)
    panel = Panel(marked=member.draw.rows, boxes=covers)
    return Step("", f"The boxes of member {m}", said, working, panel)


def _extent(board: Board, j: int) -> object:
    cells = (row[j] for row in board.problem.X)
    ends = [end for x in cells for end in (x if isinstance(x, list | tuple) else [x])]
    return min(ends), max(ends)


def _query(
    board: Board, learned: Ensemble, q: int, X: Box, fitted: RandomHyperboxes
) -> Iterator[Step]:
    problem, rows = board.problem, []
    for m, member in enumerate(learned.members):
        part, model, seen = (
            seen_by(member.draw, X),
            member.model,
            _seen(board, member.draw),
        )
        best = classifier.winning_boxes(model, part)[:1]
        ((i, vote, sides, *terms, b),) = network.memberships(
            seen, model.boxes, best, part, membership
        ).rows
        scores = "; ".join(map("{}, {}".format, seen.features, terms))
        rows.append([m, i, sides, scores, b, vote])
    cast = ensemble.votes(learned, X)
    said = paragraphs(
        board.query(q, X),
        network.formula_of(membership, board) if q == 0 else "",
        "Each member votes for the class of the box in which the query has its highest "
        "membership b, and settles a tie by the count rule. The votes are "
        f"{listed(f'{n} for {name(c)}' for c, n in Counter(cast).most_common())}.",
    )
    working = table(["member", "best box", "sides", "scores", "b", "vote"], rows)
    yield Step(
        "", f"The votes on query {q}", said, working, Panel(query=problem.queries[q])
    )

    winners = ensemble.elected(cast, learned.classes)
    (other,) = fitted.predict([problem.queries[q]])
    note = f"{network.FLOATS} It answers {name(other)}." if other != winners[0] else ""
    rule = "Our rule takes the class that was met first in learning."
    yield problem.answer("", q, winners, rule, note)
