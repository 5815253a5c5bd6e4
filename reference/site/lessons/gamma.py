"""The Gamma lesson's demonstrations, and its checks of functions."""

from fractions import Fraction
from random import Random
from typing import Any

from reference.gamma import classifier, editing
from reference.site.lessons.parts import Demo, Writing

DEMOS = {
    "gamma": Demo(
        ["sweet", "sour"],
        [[0, 3], [1, 3], [3, 0], [3, 1]],
        "AABB",
        [[0, 3], [1, 0], [0, 0]],
        {"levels": None, "stop": "min"},
        "The paper's settings are None and min. levels rounds a feature to so many "
        "values. "
        "stop is the last θ: min or max for the least or the greatest range, or a "
        "number. The estimator's defaults are auto and None.",
    ),
    "enn": Demo(
        ["sweet", "sour"],
        [[0, 1], [1, 0], [1, 2], [2, 1], [7, 8], [8, 7], [8, 9], [9, 8]],
        "aababbbb",
        [],
        {"k": 3, "dissimilarity": "gbs"},
        "k is the number of neighbours that vote. dissimilarity is the paper's gbs, or "
        "else euclidean or scaled.",
    ),
}


def _class_score(rows: list[list[int]], query: list[int], theta: int) -> Fraction:
    # Two rows of another class fix the range, so that no query is clamped.
    ends = [[0] * len(query), [6] * len(query)]
    model = classifier.learn(rows + ends, ["this"] * len(rows) + ["other"] * 2)
    return classifier.scores(model, query, theta)["this"]


def _row(generator: Random, p: int) -> list[int]:
    return [generator.randint(0, 6) for _ in range(p)]


def _class_and_query(generator: Random) -> tuple[Any, ...]:
    p = generator.randint(1, 3)
    rows = [_row(generator, p) for _ in range(generator.randint(1, 4))]
    return rows, _row(generator, p), generator.randint(0, 3)


def _label_and_neighbours(generator: Random) -> tuple[str, list[str]]:
    return generator.choice("abc"), generator.choices("abc", k=generator.randint(1, 6))


WRITINGS = {
    "class_score": Writing(
        _class_score, ([[3, 0], [3, 1]], [1, 0], 2), _class_and_query
    ),
    "is_deleted": Writing(
        lambda label, others: editing.is_outvoted(label, others, "plurality"),
        ("b", ["a", "a", "b"]),
        _label_and_neighbours,
    ),
}
