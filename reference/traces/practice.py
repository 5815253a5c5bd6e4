"""Small problems to work by hand, found by drawing rows until the trace suits."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Any

from reference.common.errors import InputError
from reference.traces.methods import METHODS
from reference.traces.notation import listed, vector
from reference.traces.problem import Rows
from reference.traces.working import Trace, trace


@dataclass(frozen=True)
class Recipe:
    """The `task` that is set for a method with these `settings`, and how it is drawn.

    Each of the `rows` has a word for each feature, which lists the digits that may be
    drawn there, and then its class. ? is a gap. The `queries` are alike, with no class.
    The trace is read with a line for each step. It must have a match for each pattern
    that is `wanted`, and none for the one that is `unwanted`.
    """

    task: str
    settings: Mapping[str, Any]
    features: Sequence[str]
    rows: Sequence[str]
    queries: Sequence[str]
    wanted: Sequence[str]
    unwanted: str = "…"  # which ends a number that is too long to write out
    in_tenths: bool = False


# The words by which a trace tells of a tie, or that the estimator's result is another.
_TIE = r"\btie\.|\b[Ee]qual(?:s|ly)?\b|\d = [vw]\d|minimiser"
_MOST_DRAWS = 2000

_INCREMENTAL = Recipe(
    "Learn the rows in their order, with θ = 0.5 and γ = 1, and give the boxes.",
    {"theta": 0.5, "gamma": 1, "scale": False},
    ["width", "height"],
    # Two boxes that are likely to meet, a row far from them, and a row inside one.
    ["12 12 a", "4 23 b", "56 56 a", "789 467 b", "89 1289 a", "3 345 a"],
    ["13456789 3456789"],
    ["Contracting", "None passes", "holds it already"],
    in_tenths=True,
)
_AGGLOMERATIVE = Recipe(
    "Merge the rows into boxes, with θ = 0.4, σ = 0.6, γ = 1 and the shortest-distance "
    "measure.",
    {"theta": 0.4, "sigma": 0.6, "scale": False},
    ["width", "height"],
    # Five rows of a class, some too far apart, and a row that may be in their way.
    ["12 1 a", "23 23 a", "4 2 b", "5 12 a", "123 67 a", "89 789 a"],
    ["456789 123456789"],
    ["Merging", "would meet", r"\(b\) on", "is below σ"],
    in_tenths=True,
)
RECIPES = {
    "lernmatrix-original": Recipe(
        "Learn the rows, and give the matrix.",
        {},
        ["x0", "x1", "x2", "x3", "x4"],
        [f"01 01 01 01 01 {label}" for label in "ABCC"],
        ["01 01 01 01 01"] * 2,
        [r"(?s)gets class (\w)\..*gets class (?!\1)"],  # two different answers
    ),
    "lm-tau9": Recipe(
        "Code the rows, transform them by τ[9], and give the matrix.",
        {"decimals": None},
        ["size", "weight"],
        [f"0123 0123 {label}" for label in "ababa"],
        ["0123 0123"] * 2,
        ["Weighing.* 0 of", "Weighing(?!.* 0 of)"],  # one class is marked, and both are
    ),
    "gamma": Recipe(
        "Code the rows as whole numbers from 0, and give ρ, the last value of θ.",
        {"levels": None, "stop": "min"},
        ["sweet", "sour"],
        [f"0123456 0123456 {label}" for label in "AABB"],
        ["12345 12345"] * 2,
        ["at θ = 0 .*so θ stops", "at θ = [12] .*so θ stops"],
        "= −|θ = 3",  # a query below the learning rows, or a long run
    ),
    "gfmm-online": _INCREMENTAL,
    "agglo-2": _AGGLOMERATIVE,
    "agglo-sm": _AGGLOMERATIVE,
    "fmnn": _INCREMENTAL,
    "efmnn": _INCREMENTAL,
    "knefmnn": replace(  # a second box is tried
        _INCREMENTAL,
        rows=[*_INCREMENTAL.rows, "6789 456789 a"],
        wanted=[*_INCREMENTAL.wanted, "too large.*(passes|too large)"],
    ),
    "ranked": Recipe(
        "Equalize each pair of rows by intersection, and minimise Φ by basis exchange. "
        "In a place on the line a gap counts as 0, and the one nearest row votes.",
        {
            "order": "mild,moderate,severe",
            "equalization": "intersection",
            "fill": 0,
            "k": 1,
        },
        ["fever", "pain"],
        ["01 123 mild", "23 ? mild", "5 123 moderate", "4 3456 severe"],
        ["123456 ?12345"],
        ["Exchange 2", "crosses w·r = 1"],
        r"…|Exchange 4|/\d\d|\.\d{3}",  # a long walk, or awkward numbers
    ),
    "enn": Recipe(
        "Let each row's k = 3 nearest vote on it, by Euclidean distance, and give the "
        "rows that are kept.",
        {"k": 3, "dissimilarity": "euclidean"},
        ["sweet", "sour"],
        [*["01234 012345 a"] * 3, "12345 12345 b", *["56789 456789 b"] * 3],
        [],
        ["for . goes", "3 for . stays", "and . for . stays"],
        "Nothing is left",
    ),
}


def practice(name: str, seed: int) -> Trace:
    """The trace of a problem for the named method. Its first step sets the task."""
    recipe, chance = RECIPES[name], Random(f"{name} {seed}")
    model = METHODS[name].estimator(**recipe.settings)
    for _ in range(_MOST_DRAWS):
        X, y, queries = _drawn(recipe, chance)
        if len(set(map(tuple, X + queries))) == len(X + queries):  # no row is repeated
            worked = trace(model, X, y, queries, feature_names=recipe.features)
            if _is_wanted(worked, recipe):
                return _with_task(worked, recipe)
    raise InputError(f"none of {_MOST_DRAWS:,} draws met the main branches of {name}")


def _drawn(recipe: Recipe, chance: Random) -> tuple[Rows, list[str], Rows]:
    """The rows, their labels and the queries.

    So that problems look different, a row moves by up to two places, the features are
    shuffled, and one that is in tenths may be mirrored.
    """
    moved = sorted(enumerate(recipe.rows), key=lambda row: row[0] + 3 * chance.random())
    rows, n = [row.split() for _, row in moved], len(recipe.features)
    columns = [(j, chance.random() < 0.5) for j in chance.sample(range(n), n)]

    def value(digit: str, is_mirrored: bool) -> Any:
        if recipe.in_tenths:
            return (10 - int(digit) if is_mirrored else int(digit)) / 10
        return None if digit == "?" else int(digit)

    def values(row: list[str]) -> list[Any]:
        return [value(chance.choice(row[j]), is_mirrored) for j, is_mirrored in columns]

    queries = [values(query.split()) for query in recipe.queries]
    return list(map(values, rows)), [row[-1] for row in rows], queries


def _is_wanted(worked: Trace, recipe: Recipe) -> bool:
    text = ""
    for step in worked.steps:
        cells = chain(*step.table.rows) if step.table else ()
        text += " ".join([step.title, *step.text.split("\n"), *cells]) + "\n"
    has_all = all(re.search(pattern, text) for pattern in recipe.wanted)
    return has_all and not re.search(f"{_TIE}|{recipe.unwanted}", text)


def _with_task(worked: Trace, recipe: Recipe) -> Trace:
    first, *later = worked.steps
    task = recipe.task
    if queries := worked.problem.queries:
        task += f" Then classify {listed(map(vector, queries))}."
    first = replace(first, title="The problem", text=f"{first.text}\n{task}")
    return replace(worked, steps=[first, *later])
