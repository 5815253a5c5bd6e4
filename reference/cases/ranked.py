"""Every small case of the ranked paper's lemmas, the smallest first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from reference.cases.search import Case
from reference.ranked.equalization import EQUALIZATIONS


def rankings(
    features: int = 2, objects: int = 3, values: Sequence[int | None] = (0, 1, None)
) -> Iterator[Case]:
    """Every list `x` of two or more objects with these values, and the pairs `J`.

    The pairs put the objects in a chain, each after the one before it.
    """
    sizes = product(range(1, features + 1), range(2, objects + 1))
    for n, m in sorted(sizes, key=lambda size: size[0] * size[1]):
        for x in product(product(values, repeat=n), repeat=m):
            yield {"x": list(map(list, x)), "J": list(pairwise(range(m)))}


def weighted_rankings(
    features: int = 2, objects: int = 3, values: Sequence[int | None] = (0, 1, None)
) -> Iterator[Case]:
    """Each of the `rankings`, with every `w` whose weights are -1, 0 or 1."""
    for case in rankings(features, objects, values):
        for w in product([0, 1, -1], repeat=len(case["x"][0])):
            yield {"w": list(w)} | case


def with_each_equalization(cases: Iterable[Case]) -> Iterator[Case]:
    """Each case under intersection, and under union."""
    for case, equalization in product(cases, EQUALIZATIONS):
        yield case | {"equalization": equalization}
