"""The Gamma lesson's demonstrations and exercises."""

from fractions import Fraction
from random import Random
from typing import Any

from reference.estimators import ENN, GammaClassifier
from reference.gamma import classifier, editing, operators, similarity
from reference.site.lessons.parts import PREDICT, WHAT_IF, Demo, Question, Writing

DEMOS = {
    "gamma": Demo(
        "The Gamma classifier",
        GammaClassifier,
        "sweet, sour, class\n0, 3, A\n1, 3, A\n3, 0, B\n3, 1, B",
        "0, 3\n1, 0\n0, 0",
        {"levels": "None", "stop": "min"},
        {
            "How far": [classifier.pause_value, classifier.stop_value],
            "matches": [operators.gamma_g],
            "scores": [classifier.scores],
        },
        "These are the paper's settings. levels rounds each feature to so many values. "
        "stop is the last θ: min or max for the least or the greatest range, or a "
        "number. The estimator's defaults are auto and None.",
    ),
    "enn": Demo(
        "Editing by ENN",
        ENN,
        "sweet, sour, class\n0, 1, a\n1, 0, a\n1, 2, b\n2, 1, a\n"
        "7, 8, b\n8, 7, b\n8, 9, b\n9, 8, b",
        "",
        {"k": "3", "dissimilarity": "gbs"},
        {
            "tolerances": [similarity.variance],
            "dissimilarities": [similarity.gbs, similarity.gbs_dissimilarities],
            "selection": [editing.retention_ratio],
        },
        "k is the number of neighbours that vote. dissimilarity is the paper's gbs, or "
        "else euclidean or scaled.",
    ),
}

_CLASSIFIER = """\
from reference.estimators import GammaClassifier
X = [[0, 3], [1, 3], [3, 0], [3, 1]]
"""
_CLUSTERS = """\
from reference.estimators import ENN
X = [[0, 1], [1, 0], [1, 2], [2, 1], [7, 8], [8, 7], [8, 9], [9, 8]]
"""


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


EXERCISES: list[Question | Writing] = [
    Question(
        PREDICT,
        "Two scores",
        "Class A has the rows (0, 3) and (1, 3), and class B has (3, 0) and (3, 1). "
        "What are the scores of A and B for the query (3, 1), at θ = 0?",
        "At θ = 0 only equal values match. Count each row's matches, and take the mean "
        "over the class.",
        "0 1.5",
        "No value of A's rows matches. (3, 0) matches on one feature and (3, 1) on "
        "both, so B scores (1 + 2) / 2.",
        _CLASSIFIER + 'why = GammaClassifier().fit(X, "AABB").explain([[3, 1]])[0]\n'
        'print(why.rounds[0].c["A"], float(why.rounds[0].c["B"]))',
    ),
    Question(
        PREDICT,
        "When does it stop?",
        "With the same rows, the query is (2, 3). At which θ does the classifier stop, "
        "and which class does it answer?",
        "Start at θ = 0, and stop as soon as one class alone has the highest score.",
        "0 A",
        "Both rows of A have the query's second value, so A scores 1 at once, and B "
        "scores 0. The classifier never looks at how near 2 is to B's 3.",
        _CLASSIFIER + 'why = GammaClassifier().fit(X, "AABB").explain([[2, 3]])[0]\n'
        "print(why.rounds[-1].theta, why.label)",
    ),
    Question(
        WHAT_IF,
        "A feature that never changes",
        "Give all four rows a third feature that is always 5. What is the paper's ρ, "
        "the last value that θ may take? And which class does the query (1, 0, 5) then "
        "get, if (1, 0) got B?",
        "ρ is the least of the features' ranges. Look at the scores of (1, 0) at θ = 0 "
        "in the player, and at what happens to a tie at θ = ρ.",
        "0 A",
        "The new feature's range is 0, so θ may not grow at all. It adds one match to "
        "every row, so the classes still tie at θ = 0, and the tie goes to the class "
        "that was learned first. That is why the estimator has no such stop by "
        "default, and still answers B.",
        _CLASSIFIER + "X = [[*x, 5] for x in X]\n"
        'model = GammaClassifier(stop="min").fit(X, "AABB")\n'
        "print(model.rho_, *model.predict([[1, 0, 5]]))",
    ),
    Question(
        WHAT_IF,
        "Two wrong labels",
        "In the ENN player, suppose that row 3 were of class b too, like row 2. Which "
        "rows would ENN keep? Give their numbers, from the least up.",
        "Each of the rows 0 to 3 has the other three for its neighbours. All the votes "
        "are taken before any row is deleted.",
        "4 5 6 7",
        "Each of the four now has one neighbour of its own class and two of the other, "
        "so all four are outvoted. Class a is gone altogether: editing can empty a "
        "class. The estimator refuses to leave only one class, unless you name the "
        "dissimilarity.",
        _CLUSTERS
        + 'print(*ENN(dissimilarity="gbs").fit(X, "aabbbbbb").sample_indices_)',
    ),
    Writing(
        "A class's score",
        "Write `class_score(rows, query, theta)`, which returns the score of one "
        "class. `rows` lists that class's rows, and each row, like the query, lists "
        "whole numbers. Every weight is 1.",
        "Two values match if `abs(a - b) <= theta`. Divide by the number of rows, and "
        "not by the number of features.",
        "def class_score(rows, query, theta):\n"
        "    matches = 0\n"
        "    for row in rows:\n"
        "        for a, b in zip(row, query):\n"
        "            if abs(a - b) <= theta:\n"
        "                matches += 1\n"
        "    return matches / len(rows)",
        _class_score,
        ([[3, 0], [3, 1]], [1, 0], 2),
        _class_and_query,
    ),
    Writing(
        "ENN's vote",
        "Write `is_deleted(label, neighbours)`. It takes a row's class and the list of "
        "its neighbours' classes, and returns whether ENN deletes the row.",
        "There may be three classes. Compare the votes of each other class, one at a "
        "time, with those of the row's own. A tie keeps the row.",
        "def is_deleted(label, neighbours):\n"
        "    own = neighbours.count(label)\n"
        "    return any(neighbours.count(other) > own for other in neighbours)",
        lambda label, others: editing.is_outvoted(label, others, "plurality"),
        ("b", ["a", "a", "b"]),
        _label_and_neighbours,
    ),
]
