"""The trace of the Gamma classifier, and the coding that its selectors share."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.decimals import exact
from reference.common.johnson_mobius import Scale, code_word
from reference.estimators import GammaClassifier
from reference.gamma import classifier, unstopped
from reference.gamma.coding import Levels, integers, word_pair
from reference.gamma.operators import gamma_g
from reference.traces.notation import (
    grouped,
    listed,
    name,
    number,
    term,
    total,
    vector,
    word,
)
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table

Scales = Sequence[Scale | Levels]
MOST_BITS = 5000
LONGEST_WORD_SHOWN = 16


def coding(scales: Scales, problem: Problem) -> Iterator[Step]:
    """From the user's values to the integers that γ_g compares."""
    fewer = "Set `levels`, or keep fewer `decimals`"
    for x in problem.X[:1] + problem.queries:
        reach = zip(integers(x, scales), scales, strict=True)
        bits = sum(max(b, scale.e_m) - min(b, 0) for b, scale in reach)
        problem.check_size(bits, MOST_BITS, "bits in a coded row", fewer)
    said = (
        "Each value becomes an integer: the number of units by which it lies above its "
        "feature's least value. Its code word ends in that many ones, so two words "
        "differ in as many bits as their integers differ."
    )
    if isinstance(scales[0], Levels):
        said += (
            "\nHere a value is rounded to the nearest whole unit. The paper keeps all "
            "its digits instead, as levels=None does."
        )
    rows = [
        [feature, number(scale.minimum), number(unit(scale)), scale.e_m]
        for feature, scale in zip(problem.features, scales, strict=True)
    ]
    working = table(["feature", "least value", "unit", "greatest integer"], rows)
    yield Step("Section III", "The coding", said, working)
    rows = [
        [k, *map(_integer_and_word, integers(x, scales), scales), name(problem.y[k])]
        for k, x in enumerate(problem.X)
    ]
    said = "These are the rows as integers, each with its code word if that is short."
    working = table(["row", *problem.features, "class"], rows)
    yield Step("Section III", "The coded rows", said, working)


def unit(scale: Scale | Levels) -> Fraction:
    """How far apart two neighbouring integers are, in the user's units."""
    return scale.step if isinstance(scale, Levels) else Fraction(1, 10**scale.decimals)


def trace_classifier(fitted: GammaClassifier, problem: Problem) -> Iterator[Step]:
    model = classifier.learn(problem.X, problem.y, fitted._model.options)
    yield problem.listing("Section III")
    yield from coding(model.scales, problem)
    e_m = ", ".join(str(scale.e_m) for scale in model.scales)
    stop, has_stop = model.options.stop, fitted.rho_ is not None
    said = f"The least of the greatest integers is ρ₀ = min({e_m}) = {model.rho_0}. "
    if has_stop:
        rho = f"{stop}({e_m}) = {model.rho}" if isinstance(stop, str) else model.rho
        said += f"θ will start at 0, and may grow as far as ρ = {rho}."
    else:
        said += "θ will start at 0, and grow until one class wins."
    if stop != "min":
        said += f"\nThe paper stops at ρ = {model.rho_0} instead, as stop='min' does."
    used = [classifier.pause_value, *([classifier.stop_value] if stop == "min" else [])]
    yield Step("Eqs. (3), (4)", "How far θ may grow", said, formulas=used)
    for q in range(len(problem.queries)):
        yield from _recall(model, has_stop, problem, q)


def _recall(
    model: classifier.Model, has_stop: bool, problem: Problem, q: int
) -> Iterator[Step]:
    x, panel = problem.queries[q], Panel(query=problem.queries[q])
    model = model if has_stop else unstopped.without_stop(model, x)
    b = integers(x, model.scales)
    said = f"{problem.query(q)} It is coded as the learning rows were."
    coded = zip(problem.features, map(_coding, x, b, model.scales), strict=True)
    working = table(["feature", "integer"], coded)
    yield Step("Section III", f"Coding query {q}", said, working, panel)
    winners: list[Label] = []
    if (
        model.options.check_stored
        and len(held := classifier.stored_classes(model, x)) == 1
    ):
        winners = held
        said = f"Class {name(held[0])} alone holds a row with this code, so it wins."
        yield Step("Section III", f"Query {q} is stored", said, panel=panel)
    theta = 0
    while not winners:
        latest = classifier.Round(theta, classifier.scores(model, x, theta))
        winners, g = classifier.decide(model, latest), _gamma_table(model, b, theta)
        yield _matches(model, problem, q, theta, g)
        said = paragraphs(
            "A class's score c is the mean number of matches among its rows"
            + ("." if set(model.w) == {1} else ", each match counted by its weight."),
            _verdict(model, has_stop, latest),
        )
        rows = []
        for i, K_i in model.I.items():
            counts = [number(_weighted(model, g[k])) for k in K_i]
            mean = f"({' + '.join(counts)}) / {len(K_i)} = {number(latest.c[i])}"
            rows.append((name(i), mean))
        title = f"The scores of query {q} at θ = {theta}"
        working = table(["class", "c"], rows)
        yield Step("Eq. (5)", title, said, working, panel, [classifier.scores])
        theta += 1
    rule = "Our rule takes the one that was learned first."
    if not has_stop and len(winners) > 1:
        outcome = unstopped.recall(model, x)
        winners = outcome.winners
        rule = (
            "No class ever led alone, so our rule looks at the first scores that are "
            f"not all equal, or else the last. Those are at θ = "
            f"{outcome.rounds[-1].theta}. Of the classes that lead there it takes the "
            "largest, and then the one that was learned first."
        )
    yield problem.answer("Figure 2", q, winners, rule)


def _gamma_table(model: classifier.Model, b: list[int], theta: int) -> list[list[int]]:
    """The γ_g of each learning row on each feature, which (5) adds up."""
    e_m = [scale.e_m for scale in model.scales]
    return [
        [gamma_g(*words, theta) for words in map(word_pair, e_k, b, e_m)]
        for e_k in model.e
    ]


def _matches(
    model: classifier.Model,
    problem: Problem,
    q: int,
    theta: int,
    matches: list[list[int]],
) -> Step:
    x = problem.queries[q]
    b, units = integers(x, model.scales), list(map(unit, model.scales))
    reach = (
        f"{number(theta * u)} in {f}"
        for u, f in zip(units, problem.features, strict=True)
    )
    said = (
        f"A feature matches, and γ gives 1, if the two words differ in at most θ = "
        f"{theta} of their bits. In your units that is a difference of {listed(reach)}."
    )
    rows = []
    for k, g in enumerate(matches):
        cells = [
            f"|{a} − {term(b_j)}| = {abs(a - b_j)} → {g_j}"
            for a, b_j, g_j in zip(model.e[k], b, g, strict=True)
        ]
        weighted = total(w * g_j for w, g_j in zip(model.w, g, strict=True))
        rows.append([k, name(problem.y[k]), *cells, weighted])
    working = table(["row", "class", *problem.features, "matches"], rows)
    title = f"The matches of query {q} at θ = {theta}"
    coded = [s.minimum + b_j * unit(s) for b_j, s in zip(b, model.scales, strict=True)]
    if coded != list(map(exact, x)):
        said += (
            f"\nThe query's integers stand for {vector(coded)}, so it is drawn there."
        )
    bands = [_band(model, problem, j, coded[j], theta) for j in range(len(x))]
    panel = Panel(query=coded, bands=bands)
    return Step("Eq. (2)", title, said, working, panel, [gamma_g])


def _band(
    model: classifier.Model, problem: Problem, j: int, query: Fraction, theta: int
) -> tuple[Fraction, Fraction]:
    """The values of feature j that match the query's, with no row on an edge.

    It reaches half a unit beyond the last integers that match. If the coding has moved
    the rows, the band moves with the middle of their range of errors.
    """
    u, least = unit(model.scales[j]), model.scales[j].minimum
    rows = zip(problem.X, model.e, strict=True)
    errors = [exact(x[j]) - (least + e[j] * u) for x, e in rows]
    middle, reach = query + (min(errors) + max(errors)) / 2, theta * u + u / 2
    return middle - reach, middle + reach


def _verdict(model: classifier.Model, has_stop: bool, latest: classifier.Round) -> str:
    tied, answer = classifier.winners(latest.c), classifier.decide(model, latest)
    if len(tied) == 1:
        return f"Class {name(tied[0])} alone has the highest score, so θ stops."
    said = f"{listed(map(name, tied), 'Class', 'Classes')} share the highest score"
    if answer == [None]:
        threshold = number(model.options.unknown_threshold)
        return f"{said} at θ = ρ₀, and it is at most {threshold}. The class is unknown."
    if not answer:
        return f"{said}, so θ grows by 1."
    return f"{said}, and " + ("θ has reached ρ." if has_stop else "everything matches.")


def _weighted(model: classifier.Model, g: list[int]) -> Fraction:
    return sum((w * g_j for w, g_j in zip(model.w, g, strict=True)), Fraction(0))


def _integer_and_word(e: int, scale: Scale | Levels) -> str:
    is_short = 0 < scale.e_m <= LONGEST_WORD_SHOWN
    return f"{e} ({word(code_word(e, scale.e_m))})" if is_short else str(e)


def _coding(value: Any, b: int, scale: Scale | Levels) -> str:
    units = (exact(value) - scale.minimum) / unit(scale)
    said = f"({number(value)} − {term(scale.minimum)}) / {grouped(unit(scale))}"
    way = "rounded" if isinstance(scale, Levels) else "cut"
    said += f" = {number(units)}"
    return said if units == b else f"{said}, {way} to {number(b)}"
