"""The Lernmatrix lesson's demonstrations, and its checks of functions."""

from random import Random

from reference.lernmatrix import original, transform
from reference.site.lessons.parts import Demo, Writing

DEMOS = {
    "lernmatrix-original": Demo(
        ["x0", "x1", "x2", "x3"],
        [[1, 1, 0, 0], [1, 1, 1, 0], [0, 0, 1, 1], [0, 1, 1, 0]],
        "ABCC",
        [[0, 0, 1, 1], [1, 1, 0, 0]],
        {},
        "Each value is a bit, 0 or 1.",
    ),
    "lm-tau9": Demo(
        ["size", "weight"],
        [[0, 0], [0, 2], [2, 2]],
        "aab",
        [[1, 0], [1, 2]],
        {"decimals": None},
        "decimals is the number of decimal places that the code keeps, and None keeps "
        "them all. Small whole numbers give code words that are short enough to read.",
    ),
}


def _bits(generator: Random, n: int) -> list[int]:
    return [generator.randrange(2) for _ in range(n)]


def _matrix_and_pattern(generator: Random) -> tuple[list[list[int]], list[int]]:
    n, p = generator.randint(1, 5), generator.randint(1, 4)
    return [[generator.randint(-2, 2) for _ in range(n)] for _ in range(p)], _bits(
        generator, n
    )


WRITINGS = {
    "transform": Writing(
        transform.gamma9,
        ([1, 0, 0],),
        lambda generator: (_bits(generator, generator.randint(1, 6)),),
    ),
    "recall": Writing(
        original.recall, ([[1, -1], [-1, 1]], [0, 1]), _matrix_and_pattern
    ),
}
