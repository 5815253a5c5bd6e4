"""The trace of the ranked model: the pairs, the exchanges, the line and the vote."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from reference.common.decimals import exact
from reference.common.inputs import plain
from reference.common.tables import Table
from reference.estimators import RankedKNN
from reference.ranked import (
    classifier,
    defaults,
    enlargement,
    exchange,
    sequences,
    steps,
)
from reference.ranked.certificate import Solution
from reference.ranked.criterion import cpl, penalty
from reference.ranked.line import Vector, differential_vectors, dot
from reference.ranked.relations import Object, Pair
from reference.traces.notation import listed, name, number, term, total, vector
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table

MOST_PAIRS = 40
_ALL_TIED = (
    "The paper takes K = {} neighbours, and does not say which of equally near rows. "
    "We let them all vote, where tie_rule='first' takes those learned first."
)
_FIRST_OF_EQUALS = {"all": "of the earlier class", "first": "that was learned first"}


def trace_ranked(fitted: RankedKNN, problem: Problem) -> Iterator[Step]:
    J = sequences.ranked_pairs(problem.y, fitted.order_)
    problem.check_size(len(J), MOST_PAIRS, "pairs of rows", "Choose fewer `rows`")
    setting = fitted.equalization, fitted.fill_
    R = enlargement.enlarged_vectors(problem.X, J, *setting)
    model = classifier.learn(problem.X, J, *setting)

    order = " ≺ ".join(map(name, fitted.order_))
    yield problem.listing("Eqs. (24), (25)", f"The classes are in the order {order}.")
    said = (
        "Every row of an earlier class must come before every row of a later one. "
        f"The number of such pairs is {len(J)}."
    )
    rows = [
        [p, _pair(J[p]), *(name(problem.y[k]) for k in J[p])] for p in range(len(J))
    ]
    pairs = table(["pair", "rows", "earlier class", "later class"], rows) if J else None
    yield Step("Eq. (26)", "The pairs", said, pairs, _pairs(J))
    if J:
        yield _differences(problem, J, R, model, fitted.equalization)
        yield from _exchanges(problem, J, R)
        yield _certificate(model.solution, J, R)
    if fitted._fills_with_means():
        vertex, model = model.solution.w, defaults.with_even_weights(model, problem.X)
        if model.solution.w != vertex:
            said = (
                "Some features repeat each other, so weight can move between them and "
                "leave Φ as it is. The paper does not choose among such minimisers. We "
                f"share the weight evenly, which gives w* = {vector(model.solution.w)}."
            )
            yield Step("Eq. (23)", "Features that are twins", said)
    w = model.solution.w
    yield _places(problem, J, model, fitted)
    for q, x in enumerate(problem.queries):
        y_0, K = classifier.place(w, x, model.c), plain(fitted.k)
        if fitted.tie_rule == "all":
            distances = {j: abs(y_j - y_0) for j, y_j in enumerate(model.y)}
            ranks = list(map(fitted.order_.index, problem.y))
            nearest = defaults.voters(distances, K, ranks)
        else:
            nearest = classifier.nearest(model.y, y_0, K)
        votes = classifier.votes(problem.y, nearest)
        said = paragraphs(
            f"{problem.query(q)} Its place is y = {_place(w, x, model.c)}.",
            f"Its neighbours are the {len(nearest)} nearest of the rows on the line. "
            f"They vote {listed(f'{n} for {name(c)}' for c, n in votes.items())}.",
            _ALL_TIED.format(K) if len(nearest) > K else "",
        )
        rows = [
            [
                j,
                name(problem.y[j]),
                f"|{number(model.y[j])} − {term(y_0)}| = "
                f"{number(abs(model.y[j] - y_0))}",
            ]
            for j in nearest
        ]
        working = table(["row", "class", "distance"], rows)
        title, panel = f"The vote on query {q}", Panel(query=x, weights=w, fill=model.c)
        yield Step("Eq. (31)", title, said, working, panel, [classifier.place])
        winners, (other,) = classifier.winners(votes), fitted.predict([x])
        note = ""
        if other != winners[0]:
            note = f"The estimator, with its own minimiser, answers {name(other)}."
        rule = (
            "Our rule takes the one with the nearest row. Of equally near rows, the "
            f"one {_FIRST_OF_EQUALS[fitted.tie_rule]} counts."
        )
        answer = problem.answer("Section 7", q, winners, rule, note)
        yield replace(answer, panel=replace(panel, answer=winners[0]))


def _differences(
    problem: Problem, J: list[Pair], R: list[Vector], model: classifier.Model, how: str
) -> Step:
    equalized = enlargement.equalized_pairs(problem.X, J, how, model.c)
    rows = [
        [
            p,
            listed(problem.features[i] for i in x_j),
            *(vector(x.values()) for x in (x_j, x_k, enlargement.difference(x_j, x_k))),
            vector(R[p]),
        ]
        for p, (x_j, x_k) in enumerate(equalized)
    ]
    item, said = "Eqs. (12), (16), (17)", "that both of its rows have."
    if how == "union":
        item = "Eqs. (13), (14), (16), (17)"
        said = f"that either of its rows has, with gaps filled from {vector(model.c)}."
    said = (
        f"Each pair is equalized by {how}: it keeps the features {said} The later "
        "vector less the earlier is its differential vector. With 0 for each feature "
        "that was dropped, that becomes r."
    )
    working = table(["pair", "features", "earlier", "later", "difference", "r"], rows)
    title = "The differential vectors"
    return Step(item, title, said, working, _pairs(J), [differential_vectors])


def _exchanges(problem: Problem, J: list[Pair], R: list[Vector]) -> Iterator[Step]:
    basis = steps.start(len(problem.features), len(R))
    w = steps.vertex(basis)
    said = (
        "A pair pays the penalty 1 − w·r while w·r is below 1, and Φ is the sum of the "
        f"penalties. The walk starts at w = {vector(w)}, where each pair pays 1, so "
        f"Φ = {len(R)}."
    )
    yield Step(
        "Eqs. (21), (22)", "The criterion", said, None, _pairs(J), [penalty, cpl]
    )
    prices = [Fraction(1)] * len(R)
    for count, move in enumerate(exchange.exchanges(R), start=1):
        l, q = move.edge.l, move.entering
        d = [move.edge.sign * b_li for b_li in basis.b[l]]
        held = basis.slots[l]
        freed = f"frees pair {held} from w·r = 1"
        if held is None:
            freed = f"frees the weight of {problem.features[l]} from 0"
        edges = steps.slopes(basis, exchange.pull(basis, R, prices), prices)
        before, w, basis = w, steps.vertex(move.basis), move.basis
        reached = [p for p, r in enumerate(R) if dot(w, r) == 1 and dot(d, r)]
        passes = ""
        if move.passed:
            passes = (
                f"On the way it crosses w·r = 1 for {listed(move.passed, 'pair')}. "
            )
        said = paragraphs(
            f"Φ falls fastest along the edge that {freed}. That edge has the direction "
            f"d = {vector(d)}, and Φ has the slope {number(move.edge.slope)} along it.",
            "Another edge is equally steep, and our rule takes the first."
            if steps.steepest(edges)[1:]
            else "",
            f"The walk goes t times d. {passes}It stops where pair "
            f"{q.p} reaches w·r = 1, since Φ falls no further. That is at "
            f"t = {number(q.t)}, so "
            f"w = {vector(before)} + {number(q.t)} × {vector(d)} = {vector(w)}.",
            f"There {listed(reached, 'pair')} reach w·r = 1 equally soon, and our rule "
            "for ties chooses among them."
            if reached[1:]
            else "",
            f"Now Φ = {total(filter(None, (penalty(w, r) for r in R)))}.",
        )
        shown = _penalties(w, R), _paying(w, J, R)
        yield Step("Section 6", f"Exchange {count}", said, *shown, [penalty, cpl])


def _pairs(J: list[Pair]) -> Panel:
    return Panel(arcs=J, arc="a pair")


def _paying(w: Vector, J: list[Pair], R: list[Vector]) -> Panel:
    arcs = [J[p] for p in range(len(J)) if penalty(w, R[p])]
    return Panel(arcs=arcs, arc="a pair with a penalty", weights=w)


def _penalties(w: Vector, R: list[Vector]) -> Table:
    rows = [[p, _product(w, r), number(penalty(w, r))] for p, r in enumerate(R)]
    return table(["pair", "w·r", "penalty"], rows)


def _certificate(solution: Solution, J: list[Pair], R: list[Vector]) -> Step:
    alpha, n = solution.alpha, len(solution.w)
    weighted = [[alpha[p] * r_i for r_i in R[p]] for p in range(len(R))]
    sums = [sum(v[i] for v in weighted) for i in range(n)]
    end = (
        f"No edge falls from here, so w* = {vector(solution.w)} and "
        f"Φ* = {number(solution.minimum)}."
    )
    step = Step("Eq. (23)", "The minimum", end, None, _paying(solution.w, J, R), [cpl])
    if solution.minimum == 0:
        return replace(
            step, text=f"{end} Φ is never negative, so nothing can be lower."
        )
    said = paragraphs(
        end,
        "A certificate, which is our addition to the paper, proves it. Each pair has a "
        "multiplier α from 0 to 1. The vectors α × r add up to "
        f"{vector(sums)}, and the "
        f"multipliers to {total(filter(None, alpha))}. For any w, each penalty is at "
        "least α × (1 − w·r), so Φ is at least the sum of the multipliers.",
    )
    rows = [[p, number(alpha[p]), vector(weighted[p])] for p in range(len(R))]
    return replace(step, text=said, table=table(["pair", "α", "α × r"], rows))


def _places(
    problem: Problem, J: list[Pair], model: classifier.Model, fitted: RankedKNN
) -> Step:
    w = model.solution.w
    kept = classifier.preserved(w, problem.X, J, fitted.equalization, model.c)
    fill = "0"
    if any(model.c):
        source = "mean, in" if fitted._fills_with_means() else "entry of"
        fill = (
            f"its feature's {source} {vector(model.c)}. The paper's eq. (15) takes 0 "
            "instead, as fill=0 does"
        )
    has_gaps = any(None in x for x in problem.X + problem.queries)
    said = paragraphs(
        f"Each row lies on the line at y = w*·x, where w* = {vector(w)}.",
        f"A missing value counts as {fill}. It is drawn at that value."
        if has_gaps
        else "",
        f"The pairs in order number {kept.equalized} of {kept.pairs} once equalized, "
        f"and {kept.on_line} of {kept.pairs} on the line.",
    )
    if fitted.weights_ != w:
        said += (
            "\nΦ has more than one minimiser here. The estimator, which runs a "
            f"shortcut, finds w* = {vector(fitted.weights_)}."
        )
    rows = [
        [j, name(problem.y[j]), _place(w, x, model.c)] for j, x in enumerate(problem.X)
    ]
    broken = [(j, k) for j, k in J if model.y[j] >= model.y[k]]
    panel = Panel(arcs=broken, arc="a pair out of order", weights=w, fill=model.c)
    working = table(["row", "class", "y"], rows)
    return Step("Eq. (30)", "The ranked line", said, working, panel, [dot])


def _place(w: Vector, x: Object, c: Vector) -> str:
    return _product(w, [c[i] if x_i is None else exact(x_i) for i, x_i in enumerate(x)])


def _product(w: Vector, r: Vector) -> str:
    terms = (f"{term(w_i)} × {term(r_i)}" for w_i, r_i in zip(w, r, strict=True))
    return f"{' + '.join(terms)} = {number(dot(w, r))}"


def _pair(pair: Pair) -> str:
    return f"{pair[0]} ≺ {pair[1]}"
