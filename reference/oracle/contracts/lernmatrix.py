"""The two Lernmatrix classifiers, and the Johnson-Möbius code."""

from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

from reference.common import johnson_mobius
from reference.common.checks import check_bits
from reference.lernmatrix import classifier, original, shortcuts
from reference.oracle.classifiers import (
    as_case,
    classifier_contract,
    few_numbers,
    many_numbers,
    suits_literal_form,
)
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.layout import TABLE, Layout
from reference.oracle.parameters import Parameter, places
from reference.oracle.sizes import Sizes
from reference.oracle.tables import Rows, decimal_rows, few_rows, grid, whole_rows


def _few_values(rng: Random) -> Case:
    values = rng.choices(grid(-5, 5) + grid(-1, 1, 4), k=rng.randint(1, 4))
    return {"values": values, "decimals": None}


def _span(sizes: Sizes) -> int:
    """A word has a bit for each unit, so many values or digits get a short span."""
    is_short = sizes.rows <= 40 and sizes.digits <= 3
    return sizes.magnitude if is_short else min(20, sizes.bound)


def _many_values(rng: Random, sizes: Sizes) -> Case:
    rows = decimal_rows(rng, replace(sizes, features=1, magnitude=_span(sizes)))
    return {"values": list(chain(*rows.X)), "decimals": None}


JOHNSON_MOBIUS = Contract(
    name="johnson-mobius",
    shape=lambda case: ((int, ...),) * len(case["values"]),
    answers=lambda case: [johnson_mobius.encode(case["values"], case["decimals"])],
    generators=Generators(
        _few_values,
        _many_values,
        parameters={"decimals": Parameter(places, share=0.5)},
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


def _case_from_bits(rows: Rows) -> Case:
    check_bits(rows.X)
    return as_case(rows)


ORIGINAL = classifier_contract(
    _original,
    name="lernmatrix-original",
    other_params=["epsilon"],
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


TAU_9 = classifier_contract(
    _tau9,
    name="lm-tau9",
    generators=Generators(
        few_numbers,
        many_numbers,
        parameters={"decimals": Parameter(places, share=0.3)},
        axes=["rows", "queries", "features", "classes", "magnitude", "digits"],
        cost=lambda s: (
            (s.rows + s.queries) * (3 + 3 * s.features)
            + s.queries * (s.rows * (4 + s.features) / 25 + 2 * s.classes)
            + 30 * s.features
        ),
        case_from_rows=as_case,
    ),
)

CONTRACTS = [JOHNSON_MOBIUS, ORIGINAL, TAU_9]
