"""The traces of the original Lernmatrix and of LM(τ[9])."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from reference.common.decimals import decimals_needed, exact
from reference.common.johnson_mobius import Scale, code_word, to_integer
from reference.common.tables import Table
from reference.estimators import Lernmatrix, LernmatrixTau9
from reference.lernmatrix import classifier, coding, original, steinbuch
from reference.lernmatrix.original import Matrix
from reference.lernmatrix.transform import gamma9, tau9
from reference.traces.notation import listed, name, number, term, total, vector, word
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, table

MOST_BITS = 40
MOST_COLUMNS = 16
_FIRST_LEARNED = "Our rule takes the one that was learned first."
_MOST_MARKED = (
    "Our rule takes the one with the most marked rows, and then the one that was "
    "learned first."
)


def trace_original(model: Lernmatrix, problem: Problem) -> Iterator[Step]:
    classes, n = list(model.classes_), len(problem.features)
    names = list(map(name, classes))
    y = {c: original.one_hot(k, len(classes)) for k, c in enumerate(classes)}
    L = [(x, y[c]) for x, c in zip(problem.X, problem.y, strict=True)]

    def shown(M: Matrix) -> tuple[Table, Panel]:
        rows = [[names[i], *map(number, M[i])] for i in range(len(M))]
        return table(["class", *problem.features], rows), Panel(matrix=(names, M))

    M = [[0] * n for _ in classes]
    outputs = listed(f"{word(y[c])} for {name(c)}" for c in classes)
    first = problem.listing("Eqs. (8), (9)", f"The output patterns are {outputs}.")
    yield replace(first, panel=shown(M)[1], formulas=[original.one_hot])
    said = "The matrix M has a row for each class, and starts as zeros."
    yield Step("Eq. (10)", "The empty matrix", said, *shown(M))
    for mu, (x, y_mu) in enumerate(L):
        i, change = y_mu.index(1), original.learn([L[mu]])
        before, M = M, original.learn(L[: mu + 1])
        said = (
            f"Row {mu} is {word(x)}, of class {names[i]}. That class gains 1 at each "
            f"one and loses 1 at each zero: {vector(before[i])} + {vector(change[i])} "
            f"= {vector(M[i])}."
        )
        yield Step("Eq. (11)", f"Learning row {mu}", said, *shown(M), [original.learn])
    for q, x in enumerate(problem.queries):
        marks = original.recall(M, x)
        sums = (total(M[i][j] for j in range(n) if x[j] == 1) for i in range(len(M)))
        said = (
            f"Query {q} is {word(x)}. Each class adds up its row of M at the query's "
            f"ones, and each largest sum gives a 1. The output is {word(marks)}."
        )
        working = table(
            ["class", "sum", "output"], zip(names, sums, marks, strict=True)
        )
        title, panel = f"Recalling query {q}", shown(M)[1]
        yield Step("Eq. (14)", title, said, working, panel, [original.recall])
        winners = [c for c, mark in zip(classes, marks, strict=True) if mark]
        rule = f"The paper counts such an output as an error. {_FIRST_LEARNED}"
        yield replace(problem.answer("Eq. (14)", q, winners, rule), panel=panel)


def trace_tau9(fitted: LernmatrixTau9, problem: Problem) -> Iterator[Step]:
    decimals, finer = fitted.decimals_, ""
    if fitted.decimals is None:
        decimals = max(decimals, decimals_needed(chain(*problem.queries)))
    if decimals > fitted.decimals_:
        finer = (
            "The queries have more decimal places than these rows, and the code will "
            "keep them all. The paper does not say which power of ten to take. With "
            "decimals='learned' it comes from these rows alone."
        )
    scales = coding.feature_scales(problem.X, decimals)
    p = sum(scale.e_m for scale in scales)
    shorter = "Keep fewer digits with `decimals`, or use data of a narrower range"
    problem.check_size(p, MOST_BITS, "bits in a coded row", shorter)
    model = classifier.learn(problem.X, problem.y, decimals)

    yield problem.listing("Section 4", finer)
    for j, scale in enumerate(scales):
        said = (
            f"The least value of {problem.features[j]} is {number(scale.minimum)}. We "
            f"subtract it, and multiply by {10**scale.decimals}. The greatest integer "
            f"is then {scale.e_m}, so a code word has that many bits. It ends in as "
            "many ones as its integer says."
        )
        rows = [[k, *_coding(x[j], scale)] for k, x in enumerate(problem.X)]
        working = table(["row", "integer", "code word"], rows)
        title = f"Coding {problem.features[j]}"
        yield Step("Section 2.5", title, said, working, formulas=[to_integer])
    coded = [coding.encode(x, scales) for x in problem.X]
    said = (
        f"A row's code words are joined into JM(x), of p = {p} bits. Then τ[9] turns "
        "each 1 into 10 and each 0 into 01, which gives Γ(JM(x))."
    )
    rows = [[k, word(x), word(gamma9(x))] for k, x in enumerate(coded)]
    working = table(["row", "JM(x)", "Γ(JM(x))"], rows)
    yield Step("Eqs. (58), (59)", "The transform", said, working, formulas=[tau9])

    L = steinbuch.one_row_each([gamma9(x) for x in coded])
    for mu, (_, oh) in enumerate(L):
        said = (
            f"Row {mu} has the output pattern {word(oh)}, so it changes only row {mu} "
            "of the matrix. That row gets 1 where the transformed pattern has a one, "
            "and −1 where it has a zero."
        )
        shown = _matrix(steinbuch.learn(L[: mu + 1]))
        yield Step(
            "Eqs. (60), (61)", f"Learning row {mu}", said, *shown, [original.learn]
        )
    for q in range(len(problem.queries)):
        yield from _recall(model, fitted, problem, q)


def _recall(
    model: classifier.Model, fitted: LernmatrixTau9, problem: Problem, q: int
) -> Iterator[Step]:
    x, panel = problem.queries[q], Panel(query=problem.queries[q])
    coded = coding.encode(x, model.scales)
    pattern = gamma9(coded)
    said = (
        f"{problem.query(q)} Coded as the learning rows were, it is {word(coded)}, and "
        f"after τ[9] it is {word(pattern)}."
    )
    rows = [
        [f, *_coding(x[j], model.scales[j])] for j, f in enumerate(problem.features)
    ]
    working = table(["feature", "integer", "code word"], rows)
    title = f"Coding query {q}"
    yield Step("Eqs. (58), (59)", title, said, working, panel, [to_integer, tau9])

    z = classifier.sums(model, x)
    marks = steinbuch.mark_maxima(z)
    said = (
        f"Each row of the matrix is added up at the query's {sum(pattern)} ones: so "
        f"many times 1, less so many times −1. That gives z = {vector(z)}. Its largest "
        f"entry is {number(max(z))}, and each entry that large is marked with a 1."
    )
    rows = []
    for k, row in enumerate(model.LM):
        terms = [entry for entry, bit in zip(row, pattern, strict=True) if bit]
        working_k = f"{terms.count(1)} − {terms.count(-1)} = {number(z[k])}"
        rows.append([str(k), name(problem.y[k]), working_k, str(marks[k])])
    working = table(["row", "class", "z", "mark"], rows)
    title = f"The sums for query {q}"
    yield Step("Eqs. (62), (23)", title, said, working, panel, [classifier.sums])

    E = classifier.weighted_expressions(marks, model.I)
    said = "A class's E is the share of its rows that are marked. The largest E wins."
    rows = []
    for i, I_i in model.I.items():
        K_i = [marks[k] for k in I_i]
        share = f"{sum(K_i)} of {len(K_i)} = {number(E[i])}"
        rows.append([name(i), listed(I_i), word(K_i), share])
    working = table(["class", "its rows", "their marks", "E"], rows)
    title, used = (
        f"Weighing the classes for query {q}",
        [classifier.weighted_expressions],
    )
    yield Step("Eqs. (63)-(65)", title, said, working, panel, used)
    rule = _MOST_MARKED if fitted.tie_rule == "count" else _FIRST_LEARNED
    winners = fitted._in_tie_order(classifier.winners(E))
    answer = problem.answer("Section 4", q, winners, rule)
    yield replace(answer, formulas=[classifier.winners])


def _coding(value: Any, scale: Scale) -> list[str]:
    e = to_integer(value, scale.minimum, scale.decimals)
    scaled = (exact(value) - scale.minimum) * 10**scale.decimals
    said = f"({number(value)} − {term(scale.minimum)}) × {10**scale.decimals}"
    said += f" = {number(scaled)}" + (f", cut to {number(e)}" if scaled != e else "")
    if (within := coding.clamp(e, scale)) != e:
        said += f", which is out of range and becomes {within}"
    return [said, word(code_word(within, scale.e_m))]


def _matrix(M: Matrix) -> tuple[Table, Panel]:
    """With the signs alone, if the numbers would make the rows too long."""
    names = [f"row {k}" for k in range(len(M))]
    panel = Panel(matrix=(names, M)) if M[0] else Panel()
    if len(M[0]) <= MOST_COLUMNS:
        rows = [[k, *map(number, row)] for k, row in enumerate(M)]
        return table(["row", *range(len(M[0]))], rows), panel
    signs = ("".join("0+−"[entry] for entry in row) for row in M)
    return table(["row", "the signs of its entries"], enumerate(signs)), panel
