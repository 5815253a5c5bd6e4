"""The cases of EIOL-GFMM, whose rows have categories beside their numbers."""

from random import Random
from typing import Any

from reference.oracle.contract import Case
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.sizes import Sizes, edge_position
from reference.oracle.tables import Rows


def few_rows(rng: Random) -> Case:
    """A small case. Now and then its features are all of one kind."""
    case, r = patterns.few_points(rng), rng.choice([1, 1, 1, 2, 2, 2, 3, 0])
    categories = [rng.choices([0, 0, 0, 1, 1, 2], k=r) for _ in case["y"]]
    return _mixed(case, categories, drops_numbers=rng.random() < 0.1)


def many_rows(rng: Random, sizes: Sizes) -> Case:
    """A large case. Most rows repeat a few sets of categories, with slight changes."""
    case = patterns.many_points(rng, sizes)
    r = min(sizes.features, rng.choice([1, 2, 3, 5, sizes.features]))
    values = range(rng.choice([2, 3, 5, sizes.rows]))
    usual = [rng.choices(values, k=r) for _ in range(rng.randint(1, 3))]
    categories = [_perhaps_changed(rng, rng.choice(usual), values) for _ in case["y"]]
    return _mixed(case, categories, drops_numbers=rng.random() < 0.05)


def case_from_rows(rows: Rows) -> Case:
    """A case of a user's rows, in which each word becomes a number."""
    codes: dict[str, int] = {}
    numbers, words = _numbers_and_words(rows.X)
    categories = [[codes.setdefault(a, len(codes)) for a in row] for row in words]
    case = patterns.case_from_rows(rows._replace(X=numbers))
    return _mixed(case, categories, drops_numbers=False)


def with_queries(rng: Random, case: Case, sizes: Sizes) -> Case:
    """Queries near the rows, some with another category, or with one never learned."""
    pairs = zip(case["X"], case["categories"], strict=True)
    whole = [[*numbers, *map(str, categories)] for numbers, categories in pairs]
    queries, words = _numbers_and_words(patterns.queries_near(rng, whole, sizes))
    values = range(max(a for row in case["categories"] for a in [0, *row]) + 2)
    categories = [_perhaps_changed(rng, list(map(int, row)), values) for row in words]
    return case | {"queries": queries, "query_categories": categories}


def _mixed(case: Case, categories: list[list[int]], drops_numbers: bool) -> Case:
    X = [[] for _ in categories] if drops_numbers and categories[0] else case["X"]
    return case | {"X": X, "categories": categories}


def _perhaps_changed(rng: Random, categories: list[int], values: range) -> list[int]:
    changed = list(categories)
    if changed and rng.random() < 0.4:
        changed[edge_position(rng, len(changed))] = rng.choice(values)
    return changed


def _numbers_and_words(
    rows: list[list[Any]],
) -> tuple[list[list[Any]], list[list[str]]]:
    numbers = [[x for x in row if not isinstance(x, str)] for row in rows]
    return numbers, [[x for x in row if isinstance(x, str)] for row in rows]
