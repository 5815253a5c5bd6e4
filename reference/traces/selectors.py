"""The traces of the ten selectors: who voted on each row, and why it stayed or went."""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from dataclasses import replace
from functools import wraps
from itertools import count, groupby
from typing import Any

from reference.common.tables import Table
from reference.estimators import Selector, selectors
from reference.estimators.base import seed_of
from reference.gamma import condensing, editing, genetic, graphs
from reference.gamma.condensing import nearest_among
from reference.traces.dissimilarity import Distances, measured
from reference.traces.notation import listed, name, number, word
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table

Work = Callable[[Any, Problem], Iterator[Step]]
# Yields the steps of the selection itself, and returns the rows that it keeps.
Selecting = Generator[Step, None, Collection[int]]
# For each row, the rows that vote on it.
Voters = dict[int, list[int]]

_RULES = {
    "any": "A row goes if any neighbour is of another class.",
    "majority": "A row goes if its enemies among them outnumber its friends.",
    "plurality": "A row goes if one other class has more votes than its own.",
}


def _selection(item: str) -> Callable[[Callable[..., Selecting]], Work]:
    """Put the rows and their dissimilarities before the steps, and the result after."""

    def framed(select: Callable[..., Selecting]) -> Work:
        @wraps(select)
        def work(fitted: Selector, problem: Problem) -> Iterator[Step]:
            selector = fitted.with_plain_params()
            yield problem.listing(
                item, "A row's friends have its class, and its enemies another."
            )
            d = None
            if getattr(selector, "classifier", None) is None:
                d = measured(selector, problem)
                yield from d.steps
            kept = sorted((yield from select(selector, problem, d)))
            yield _result(kept, problem)

        return work

    return framed


@_selection("Section V")
def trace_enn(selector: selectors.ENN, problem: Problem, d: Distances) -> Selecting:
    graph = graphs.nearest_neighbours(d.D, selector.k)
    who = _nearest(selector.k)
    if more := [x for x, near in enumerate(graph) if len(near) > selector.k]:
        who += f" Equally near rows make more than k for {listed(more, 'row')}."
    return _edited(graph, who, selector.rule, problem)


@_selection("Section V")
def trace_gge(selector: selectors.GGE, problem: Problem, d: Distances) -> Selecting:
    who = (
        "Rows x and y are neighbours in the Gabriel graph unless some third row z has "
        "d(x, z)² + d(y, z)² < d(x, y)²."
    )
    return _edited(graphs.gabriel_of_squares(d.squares), who, selector.rule, problem)


@_selection("Section V")
def trace_rnge(selector: selectors.RNGE, problem: Problem, d: Distances) -> Selecting:
    who = (
        "Rows x and y are relative neighbours unless some third row is nearer to each "
        "of them than they are to each other."
    )
    return _edited(graphs.relative_neighbourhood(d.D), who, selector.rule, problem)


@_selection("Section V")
def trace_mseditb(
    selector: selectors.MSEditB, problem: Problem, d: Distances
) -> Selecting:
    who = "A row's neighbours are its nearest rows, and those that it is nearest to."
    graph = graphs.both_ways(graphs.maximum_similarity(d.D))
    return _edited(graph, who, selector.rule, problem)


@_selection("Section II-A")
def trace_renn(selector: selectors.RENN, problem: Problem, d: Distances) -> Selecting:
    S = list(range(len(problem.y)))
    for number_of_round in count(1):
        among_S = [[d.D[x][y] for y in S] for x in S]
        graph = graphs.nearest_neighbours(among_S, selector.k)
        voters = {x: [S[y] for y in near] for x, near in zip(S, graph, strict=True)}
        outvoted = _outvoted(voters, selector.rule, problem)
        S = [x for x in S if x not in outvoted]
        said = f"{_nearest(selector.k)} Only the rows that are left take part."
        end = "" if outvoted else "No row goes in this round, so it is the last."
        said = paragraphs(f"{said} {_RULES[selector.rule]}", end)
        working, panel = _votes(voters, outvoted, S, problem)
        yield Step("Section II-A", f"Round {number_of_round}", said, working, panel)
        if not outvoted:
            break
    return S


@_selection("Section II-A")
def trace_all_knn(
    selector: selectors.AllKNN, problem: Problem, d: Distances
) -> Selecting:
    S = set(range(len(problem.y)))
    for j in range(1, min(selector.k, len(problem.y)) + 1):
        voters = dict(enumerate(graphs.nearest_neighbours(d.D, j)))
        outvoted = _outvoted(voters, selector.rule, problem)
        S -= outvoted
        said = (
            f"{_nearest(j)} {_RULES[selector.rule]} It is only flagged for now, and "
            "still votes in the later rounds."
        )
        working, panel = _votes(voters, outvoted, S, problem)
        yield Step("Section II-A", f"The vote with k = {j}", said, working, panel)
    return S


@_selection("Section II-A")
def trace_cnn(selector: selectors.CNN, problem: Problem, d: Distances) -> Selecting:
    S: Collection[int] = set(selector.first_rows(problem.y))
    said = (
        f"The set S starts with {listed(sorted(S), 'row')}. Each other row is visited "
        "in turn, and joins S unless its nearest friend in S is nearer than "
        "its nearest "
        "enemy. The passes go on until one adds nothing."
    )
    yield Step("Section II-A", "The start", said, panel=_only(S, problem))
    for visit in condensing.cnn_steps(d.D, problem.y, S):
        x = visit.x
        friend, enemy = _friend_and_enemy(x, S, d, problem)
        verdict = "The friend is nearer, so it stays out"
        if x in visit.S:
            verdict = "No friend is nearer than every enemy, so it joins S"
        said = (
            f"Row {x} is of class {name(problem.y[x])}. Its nearest friend in S is "
            f"{friend}, and its nearest enemy is {enemy}. {verdict}."
        )
        arcs = [(x, s) for s in nearest_among(S, x, d.D)]
        S = visit.S
        panel = replace(_only(S, problem), arcs=arcs, arc="to its nearest in S")
        yield Step(
            "Section II-A", f"Pass {visit.pass_number}, row {x}", said, panel=panel
        )
    return S


@_selection("Section II-A")
def trace_snn(selector: selectors.SNN, problem: Problem, d: Distances) -> Selecting:
    U, S = range(len(problem.y)), condensing.snn(d.D, problem.y, selector.max_steps)
    needs = [condensing.related_friends(d.D, problem.y, x) for x in U]
    said = (
        "A row's related friends are those nearer to it than its nearest enemy, and it "
        "is one of them itself. S must hold a related friend of every row."
    )
    rows = [[x, _friend_and_enemy(x, U, d, problem)[1], listed(needs[x])] for x in U]
    working = table(["row", "nearest enemy", "related friends"], rows)
    arcs = [(x, y) for x in U for y in needs[x] if y != x]
    panel = Panel(arcs=arcs, arc="to a related friend")
    yield Step("Section II-A", "What each row needs", said, working, panel)
    said = (
        f"A search finds that {listed(S, 'row')} will do, and that no fewer would. "
        "Each row that stays is the only related friend in S of some row."
    )
    rows = [[x, listed(s for s in needs[x] if s in S), _fate(x in S)] for x in U]
    working = table(["row", "its related friends in S", "result"], rows)
    yield Step("Section II-A", "A smallest set", said, working, _only(S, problem))
    return S


@_selection("Section II-A")
def trace_gcnn(selector: selectors.GCNN, problem: Problem, d: Distances) -> Selecting:
    margin = condensing.absorption_margin(d.D, problem.y, selector.r)
    said = (
        f"The margin is r = {number(selector.r)} times the least distance δ between "
        f"enemies, which makes {number(margin)}. A row is absorbed if it has a friend "
        "in S, and its nearest enemy in S is further than that by more than "
        "the margin. "
        "S starts empty."
    )
    yield Step("Section II-A", "The margin", said)
    S: Collection[int] = ()
    y, D = problem.y, selectors.in_units_of_delta(d.squares, problem.y)
    margin_in_units, rounds = condensing.absorption_margin(D, y, selector.r), count(1)
    while classes := condensing.unabsorbed(D, y, S, margin_in_units):
        added = sorted(condensing.most_voted(D, friends)[0] for friends in classes)
        said = (
            "Within each class, every row that is not absorbed votes for the nearest "
            "of the others. The most voted row joins S, or the first of several. This "
            f"round adds {listed(added, 'row')}."
        )
        rows = [
            [
                x,
                name(problem.y[x]),
                *_friend_and_enemy(x, S, d, problem),
                listed(nearest_among(set(friends) - {x}, x, d.D)),
                "joins S" if x in added else "waits",
            ]
            for friends in classes
            for x in friends
        ]
        S = {*S, *added}
        header = ["row", "class", "friend in S", "enemy in S", "votes for", "result"]
        yield Step(
            "Section II-A",
            f"Round {next(rounds)}",
            said,
            table(header, rows),
            _only(S, problem),
        )
    if absorbed := [x for x in range(len(problem.y)) if x not in S]:
        rows = [[x, *_friend_and_enemy(x, S, d, problem)] for x in absorbed]
        said = (
            f"Each row outside S is absorbed, by more than the margin {number(margin)}."
        )
        working = table(["row", "friend in S", "enemy in S"], rows)
        yield Step(
            "Section II-A", "The rows absorbed", said, working, _only(S, problem)
        )
    return S


@_selection("Section II-C")
def trace_genetic(
    selector: selectors.GeneticSelector, problem: Problem, d: Distances | None
) -> Selecting:
    if d is None:
        fitness = selectors.accuracy_of(selector.classifier, problem.X, problem.y)
        judge = "your classifier gets right once it has learned the subset"
    else:
        fitness = genetic.nearest_neighbour_fitness(d.D, problem.y)
        judge = (
            "have a friend in the subset nearer than any enemy, not counting themselves"
        )
    sizes = selector.population, selector.generations, seed_of(selector.random_state)
    generations = list(genetic.steps(len(problem.y), fitness, *sizes))
    said = paragraphs(
        "An individual is a subset of the rows, written with a bit for each. Its "
        f"fitness is the share of all rows that {judge}.",
        f"Generation 0 has {selector.population} random individuals. Each later one "
        "keeps that many of the fittest among the parents, their children and their "
        "mutants. The table has the best of each generation.",
    )
    rows = []
    for best, run in groupby(enumerate(generations), key=lambda g: g[1].ranked[0]):
        (first, generation), *later = run
        span = f"{first} to {later[-1][0]}" if later else first
        merit = "none" if generation.fitness is None else number(generation.fitness)
        rows.append([span, word(best), listed(genetic.kept_by(best)), merit])
    S = genetic.kept_by(generations[-1].ranked[0])
    working = table(["generation", "best individual", "its rows", "fitness"], rows)
    yield Step("Section II-C", "The generations", said, working, _only(S, problem))
    return S


def _edited(graph: graphs.Graph, who: str, rule: str, problem: Problem) -> Selecting:
    voters = dict(enumerate(graph))
    outvoted = _outvoted(voters, rule, problem)
    kept = set(voters) - outvoted
    said = f"{who} {_RULES[rule]} All the votes are taken before any row goes."
    yield Step("Section V", "The vote", said, *_votes(voters, outvoted, kept, problem))
    return kept


def _outvoted(voters: Voters, rule: str, problem: Problem) -> set[int]:
    return {
        x
        for x in voters
        if editing.is_outvoted(problem.y[x], [problem.y[y] for y in voters[x]], rule)
    }


def _votes(
    voters: Voters, outvoted: set[int], kept: Collection[int], problem: Problem
) -> tuple[Table, Panel]:
    """The table and the picture of one round of voting."""
    rows = []
    for x, neighbours in voters.items():
        votes = Counter(problem.y[y] for y in neighbours)
        tally = listed(f"{size} for {name(c)}" for c, size in votes.items())
        fate = _fate(x not in outvoted)
        rows.append([x, name(problem.y[x]), listed(neighbours), tally, fate])
    working = table(["row", "class", "neighbours", "votes", "result"], rows)
    arcs = [(x, y) for x in voters for y in voters[x]]
    return working, replace(_only(kept, problem), arcs=arcs)


def _result(kept: list[int], problem: Problem) -> Step:
    N = len(problem.y)
    gone = [x for x in range(N) if x not in kept]
    lost = dict.fromkeys(c for c in problem.y if c not in {problem.y[x] for x in kept})
    said = (
        f"The selection keeps {listed(kept, 'row')}, and leaves out "
        f"{listed(gone, 'row')}. The retention ratio is {len(kept)} of {N} = "
        f"{number(editing.retention_ratio(len(kept), N))}."
    )
    if lost:
        said += f"\nNothing is left of {listed(map(name, lost), 'class', 'classes')}."
    panel, used = _only(kept, problem), [editing.retention_ratio]
    return Step("Eq. (9)", "The selection", said, None, panel, used)


def _nearest(k: int) -> str:
    return f"A row's neighbours are its k = {k} nearest, with any that tie with them."


def _friend_and_enemy(
    x: int, S: Collection[int], d: Distances, problem: Problem
) -> list[str]:
    """The nearest of each kind in S, and how far it is."""
    said = []
    for is_friend in True, False:
        kind = [s for s in S if (problem.y[s] == problem.y[x]) == is_friend]
        nearest = nearest_among(kind, x, d.D)
        said.append(
            f"row {nearest[0]}, at {number(d.D[x][nearest[0]])}" if kind else "none"
        )
    return said


def _only(S: Collection[int], problem: Problem) -> Panel:
    return Panel(crossed=[x for x in range(len(problem.y)) if x not in S])


def _fate(stays: bool) -> str:
    return "stays" if stays else "goes"
