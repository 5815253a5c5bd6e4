"""The two Lernmatrix classifiers, and the Johnson-Möbius code."""

from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

from reference.common import johnson_mobius
from reference.common.checks import check_bits
from reference.common.decimals import decimals_needed
from reference.lernmatrix import classifier, original, shortcuts
from reference.oracle.classifiers import (
    EXACT_DECIMALS,
    SURPLUS_DIGITS,
    as_case,
    classifier_contract,
    features_differ_in_decimals,
    few_numbers,
    has_inexact_floats,
    many_numbers,
    suits_literal_form,
)
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.layout import TABLE, Layout
from reference.oracle.tables import (
    Rows,
    Sizes,
    decimal_rows,
    edge_position,
    few_rows,
    grid,
    some_of,
    whole_rows,
)


def _code_cuts_digits(case: Case) -> bool:
    kept = case["decimals"]
    return kept is not None and decimals_needed(case["values"]) > kept


def _few_values(rng: Random) -> Case:
    values = rng.choices(grid(-5, 5) + grid(-1, 1, 4), k=rng.randint(1, 4))
    return {"values": values, "decimals": rng.choice([None, 0, 1])}


def _span(sizes: Sizes) -> int:
    """A word has a bit for each unit, so many values or digits get a short span."""
    is_short = sizes.rows <= 40 and sizes.digits <= 3
    return sizes.magnitude if is_short else min(20, sizes.bound)


def _many_values(rng: Random, sizes: Sizes) -> Case:
    rows = decimal_rows(rng, replace(sizes, features=1, magnitude=_span(sizes)))
    decimals = rng.choice([None, None, sizes.digits, max(sizes.digits - 1, 0)])
    return {"values": list(chain(*rows.X)), "decimals": decimals}


JOHNSON_MOBIUS = Contract(
    name="johnson-mobius",
    item="Lernmatrix Section 2.5",
    asks="A case has `values` and the `decimals` to keep, or null for as many as they "
    "need. The answer is a list with a list of bits for each value.",
    rule="Subtract the least value, multiply by 10 to the power `decimals`, and round "
    "down. That gives each value a whole number e. If e_m is the greatest of these, "
    "the value's word is e_m - e zeros and then e ones.",
    shape=lambda case: ((int, ...),) * len(case["values"]),
    answers=lambda case: [johnson_mobius.encode(case["values"], case["decimals"])],
    decisions={
        EXACT_DECIMALS: lambda case: has_inexact_floats([case["values"]]),
        SURPLUS_DIGITS: _code_cuts_digits,
    },
    generators=Generators(
        _few_values,
        _many_values,
        layout=Layout({"rows": ["values"]}, values=["values"]),
        axes=["rows", "magnitude", "digits"],
        cost=lambda s: s.rows * (40 + _span(s) / 8),
    ),
)


def _original(case: Case) -> list[list[Any]]:
    classes = list(dict.fromkeys(case["y"]))
    y = [original.one_hot(classes.index(label), len(classes)) for label in case["y"]]
    associations = list(zip(case["X"], y, strict=True))
    M = original.learn(associations, case.get("params", {}).get("epsilon", 1))
    outputs = (original.recall(M, x) for x in case["queries"])
    return [[c for i, c in enumerate(classes) if y[i]] for y in outputs]


def _few_bits(rng: Random) -> Case:
    columns = [[0, 1]] * rng.randint(1, 5)
    return as_case(Rows(*few_rows(rng, columns), few_rows(rng, columns, most=4)[0]))


def _many_bits(rng: Random, sizes: Sizes) -> Case:
    X, y, queries = whole_rows(rng, replace(sizes, magnitude=1))
    return as_case(Rows(X, y, [[value % 2 for value in x] for x in queries]))


def _case_from_bits(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    check_bits(rows.X)
    return as_case(rows)


ORIGINAL = classifier_contract(
    _original,
    name="lernmatrix-original",
    item="Lernmatrix Eqs. (10), (11), (14)",
    asks="A case has rows of bits `X`, their labels `y`, and `queries`. The answer is "
    "a list with a label for each query.",
    rule="Each class has a row of weights, which start at 0. A learning row adds 1 to "
    "the weights of its class at its ones, and takes 1 away at its zeros. A class's "
    "sum for a query adds its weights at the query's ones, and the largest sum wins.",
    params=["epsilon"],
    ties="any class whose sum in (14) is the largest",
    generators=Generators(
        _few_bits,
        _many_bits,
        layout=replace(TABLE, values=[]),
        axes=["rows", "queries", "features", "classes"],
        cost=lambda s: (s.rows + s.queries) * (8 + s.features) * (4 + s.classes) / 10,
        case_from_rows=_case_from_bits,
    ),
)


def _tau9(case: Case) -> list[list[Any]]:
    form: Any = classifier if suits_literal_form(case) else shortcuts
    model = form.learn(case["X"], case["y"], **case["params"])
    return [classifier.winners(form.recall(model, x)) for x in case["queries"]]


def _cuts_digits(case: Case) -> bool:
    kept = case["params"].get("decimals")
    if kept is None:
        kept = decimals_needed(chain(*case["X"]))
    return bool(decimals_needed(chain(*case["X"], *case["queries"])) > kept)


def _tau9_case(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    if rng.random() < 0.8:
        return as_case(rows)
    needed = decimals_needed(chain(*rows.X[:20]))
    return as_case(rows, decimals=rng.randint(max(needed - 1, 0), needed))


def _large_tau9(rng: Random, sizes: Sizes) -> Case:
    """In half the cases, many rows are equally near to a query, and all must vote."""
    X, y, queries = many_numbers(rng, sizes)
    for q in range(min(4, len(queries) // 3) if rng.random() < 0.5 else 0):
        centre = X[i := rng.randrange(len(X))]
        queries[q], unit = centre, 10**-sizes.digits
        count = rng.randint(1, min(len(X) // 4 + 1, 40))
        for t in i, *(edge_position(rng, len(X)) for _ in range(count)):
            j = rng.randrange(sizes.features)
            step = unit if centre[j] <= 0 else -unit  # which keeps it within bounds
            X[t] = centre[:]
            X[t][j] = round(centre[j] + step, sizes.digits)
    return _tau9_case(rng, Rows(X, y, queries), sizes)


TAU_9 = classifier_contract(
    _tau9,
    name="lm-tau9",
    item="Lernmatrix Eqs. (58)-(65)",
    asks="A case has rows `X`, their labels `y`, `queries`, and `params`, which may "
    "hold `decimals`. The answer is a list with a label for each query.",
    rule="Code each value as a whole number: subtract the least value of its feature "
    "in `X`, multiply by 10 to the power `decimals`, and round down. By default "
    "`decimals` is the fewest places that write all of `X` in full. Clamp each number "
    "of a query to the range that its feature has in `X`. Mark every row at the least "
    "Manhattan distance from the query. Each class's vote is its number of marked rows "
    "divided by its number of rows, and the largest vote wins.",
    params=["decimals"],
    ties="any class tied in step 4.4",
    decisions={
        EXACT_DECIMALS: lambda case: has_inexact_floats(case["X"] + case["queries"]),
        f"{SURPLUS_DIGITS}; by default `X` sets how many are kept": _cuts_digits,
        "all features share one power of ten": features_differ_in_decimals,
    },
    generators=Generators(
        lambda rng: as_case(few_numbers(rng), **some_of(rng, decimals=[0, 1])),
        _large_tau9,
        axes=["rows", "queries", "features", "classes", "magnitude", "digits"],
        cost=lambda s: (
            (s.rows + s.queries) * (3 + 3 * s.features)
            + s.queries * (s.rows * (4 + s.features) / 25 + 2 * s.classes)
            + 30 * s.features
        ),
        case_from_rows=_tau9_case,
    ),
)

CONTRACTS = [JOHNSON_MOBIUS, ORIGINAL, TAU_9]
