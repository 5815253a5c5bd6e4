"""The ranked modelling lesson's demonstration and exercises."""

from random import Random
from typing import Any

from reference.estimators import RankedKNN
from reference.ranked import classifier, criterion, enlargement, line
from reference.site.lessons.parts import PREDICT, WHAT_IF, Demo, Question, Writing

DEMOS = {
    "ranked": Demo(
        "The ranked model",
        RankedKNN,
        "fever, pain, class\n1, 1, mild\n3, ?, mild\n4, 1, moderate\n4, 2, severe",
        "2, 3\n2, ?",
        {
            "order": "mild,moderate,severe",
            "equalization": "intersection",
            "fill": "0",
            "k": "1",
        },
        {
            "differential": [line.differential_vectors],
            "criterion": [criterion.penalty, criterion.cpl],
            "Exchange": [criterion.penalty, criterion.cpl],
            "minimum": [criterion.cpl],
            "ranked line": [line.dot],
            "vote": [classifier.place],
        },
        "Write ? for a missing value. order lists the classes from first to last, "
        "equalization is intersection or union, and k neighbours vote. fill stands in "
        "for a missing value: the paper has 0, and the estimator's default is mean.",
    ),
}

_PATIENTS = """\
from reference.estimators import RankedKNN
X = [[1, 1], [3, None], [4, 1], [4, 2]]
y = ["mild", "mild", "moderate", "severe"]
order = "mild,moderate,severe"
"""


def _vector(generator: Random, n: int) -> list[int]:
    return [generator.randint(-3, 3) for _ in range(n)]


def _weights_and_vectors(generator: Random) -> tuple[Any, ...]:
    n = generator.randint(1, 3)
    w = [value / 2 for value in _vector(generator, n)]
    return w, [_vector(generator, n) for _ in range(generator.randint(1, 4))]


def _rows_with_gaps(generator: Random) -> tuple[Any, ...]:
    n = generator.randint(1, 4)
    return tuple(
        [generator.choice([None, None, 0, 1, 2, 5]) for _ in range(n)] for _ in "jk"
    )


def _differential(earlier: Any, later: Any) -> Any:
    return enlargement.enlarged_vectors([earlier, later], [(0, 1)], "intersection")[0]


EXERCISES: list[Question | Writing] = [
    Question(
        PREDICT,
        "The criterion",
        "The player's five pairs have the vectors r = (3, 0), (1, 0), (3, 1), (1, 0) "
        "and (0, 1). What is Φ at w = (0.5, 0)?",
        "Work out w·r for each pair. A pair pays 1 − w·r if that is above 0, and "
        "otherwise nothing.",
        "2",
        "The values of w·r are 1.5, 0.5, 1.5, 0.5 and 0, so the penalties are 0, 0.5, "
        "0, 0.5 and 1. Two pairs pay although they are in order, since their margin is "
        "below 1.",
        "from reference.ranked.criterion import cpl\n"
        "print(cpl([0.5, 0], [[3, 0], [1, 0], [3, 1], [1, 0], [0, 1]]))",
    ),
    Question(
        PREDICT,
        "A new patient",
        "With the weights that the player found, a new patient has a fever of 6 and no "
        "record of pain. What is the patient's place on the line, and which class does "
        "the one nearest neighbour give?",
        "A missing value counts as 0 in a place. Then look for the learning row whose "
        "place is nearest.",
        "6 severe",
        "The place is 1 × 6 + 1 × 0 = 6, which is just where the severe patient lies.",
        _PATIENTS + "model = RankedKNN(k=1, fill=0, order=order).fit(X, y)\n"
        "print(*model.places([[6, None]]), *model.predict([[6, None]]))",
    ),
    Question(
        WHAT_IF,
        "Union",
        "Under intersection, the mild patient (3, ?) and the later severe one (4, 2) "
        "give r = (1, 0). What is r under union?",
        "Union keeps every feature that either row has, and fills a gap with 0 before "
        "it subtracts.",
        "1 2",
        "The earlier row becomes (3, 0), so r = (4 − 3, 2 − 0). Union treats a pain "
        "that was never recorded as no pain at all.",
        "from reference.ranked.enlargement import enlarged_vectors\n"
        'print(*enlarged_vectors([[3, None], [4, 2]], [(0, 1)], "union")[0])',
    ),
    Question(
        WHAT_IF,
        "No line will do",
        "There is one feature. A mild patient has the value 1, a moderate one 3, and a "
        "severe one 2. What is the least that Φ can be?",
        "The three pairs have r = 2, 1 and −1. Φ bends only where some w × r is 1, so "
        "try w = 0.5, w = 1 and w = −1.",
        "2",
        "At w = 0.5 the penalties are 0, 0.5 and 1.5, and at w = 1 they are 0, 0 and "
        "2. At w = −1 they add up to 5. The minimum is above 0, which shows that no "
        "line puts all three pairs in order.",
        "from reference.estimators import RankedKNN\n"
        "print(RankedKNN(k=1).fit([[1], [3], [2]], [0, 1, 2]).criterion_)",
    ),
    Writing(
        "A pair's vector",
        "Write `differential(earlier, later)`, which returns r under intersection, as "
        "a list with an entry for every feature. A missing value is `None`.",
        "If either row lacks a feature, its entry is 0. Test with `is None`, since a "
        "measured 0 is not missing.",
        "def differential(earlier, later):\n"
        "    r = []\n"
        "    for a, b in zip(earlier, later):\n"
        "        r.append(0 if a is None or b is None else b - a)\n"
        "    return r",
        _differential,
        ([3, None], [4, 2]),
        _rows_with_gaps,
    ),
    Writing(
        "Φ",
        "Write `criterion(w, R)`, which returns Φ for the weights `w` and the list `R` "
        "of the pairs' vectors. Every price is 1.",
        "A pair's penalty is `max(0, 1 - margin)`, where the margin is w·r.",
        "def criterion(w, R):\n"
        "    total = 0\n"
        "    for r in R:\n"
        "        margin = sum(w_i * r_i for w_i, r_i in zip(w, r))\n"
        "        total += max(0, 1 - margin)\n"
        "    return total",
        criterion.cpl,
        ([1, 0], [[3, 0], [0, 1]]),
        _weights_and_vectors,
    ),
]
