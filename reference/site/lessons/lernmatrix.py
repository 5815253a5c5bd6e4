"""The Lernmatrix lesson's demonstrations and exercises."""

from random import Random

from reference.common import johnson_mobius
from reference.estimators import Lernmatrix, LernmatrixTau9
from reference.lernmatrix import classifier, original, transform
from reference.site.lessons.parts import PREDICT, WHAT_IF, Demo, Question, Writing

DEMOS = {
    "lernmatrix": Demo(
        "The original Lernmatrix",
        Lernmatrix,
        "1, 1, 0, 0, A\n1, 1, 1, 0, B\n0, 0, 1, 1, C\n0, 1, 1, 0, C",
        "0, 0, 1, 1\n1, 1, 0, 0",
        {},
        {
            "The rows": [original.one_hot],
            "Learning": [original.learn],
            "Recalling": [original.recall],
            "answer": [original.recall],
        },
        "Put a comma or a space between the bits, as in 1, 1, 0, 0.",
    ),
    "lm-tau9": Demo(
        "The classifier LM(τ[9])",
        LernmatrixTau9,
        "size, weight, class\n0, 0, a\n0, 2, a\n2, 2, b",
        "1, 0\n1, 2",
        {"decimals": "0"},
        {
            "Coding query": [johnson_mobius.to_integer, transform.tau9],
            "Coding": [johnson_mobius.to_integer],
            "transform": [transform.tau9],
            "Learning": [original.learn],
            "sums": [classifier.sums],
            "Weighing": [classifier.weighted_expressions],
            "answer": [classifier.winners],
        },
        "decimals is the number of decimal places that the code keeps. Small whole "
        "numbers give code words that are short enough to read.",
    ),
}

_LEARNED = """\
from reference.estimators import Lernmatrix
X = [[1, 1, 0, 0], [1, 1, 1, 0], [0, 0, 1, 1], [0, 1, 1, 0]]
"""


def _bits(generator: Random, n: int) -> list[int]:
    return [generator.randrange(2) for _ in range(n)]


def _matrix_and_pattern(generator: Random) -> tuple[list[list[int]], list[int]]:
    n, p = generator.randint(1, 5), generator.randint(1, 4)
    return [[generator.randint(-2, 2) for _ in range(n)] for _ in range(p)], _bits(
        generator, n
    )


EXERCISES: list[Question | Writing] = [
    Question(
        PREDICT,
        "Three sums",
        "The first player learned 1100 as A, 1110 as B, and both 0011 and 0110 as C. "
        "What are the sums of A, B and C for the query 1010?",
        "Take the matrix after the last learning step. The query's ones are in the "
        "first and third places, so add those two entries of each row.",
        "0 2 0",
        "The rows are (1, 1, −1, −1), (1, 1, 1, −1) and (−2, 0, 2, 0). Their first and "
        "third entries add up to 1 − 1, 1 + 1 and −2 + 2, so B wins.",
        _LEARNED + 'why = Lernmatrix().fit(X, "ABCC").explain([[1, 0, 1, 0]])[0]\n'
        "print(*why.sums.values())",
    ),
    Question(
        PREDICT,
        "A number as bits",
        "A feature has the values 3, 4 and 6 in the learning rows. Which six bits "
        "stand for the value 4, after the Johnson-Möbius code and then τ[9]?",
        "Subtract the least value first. The greatest integer is then the length of "
        "every code word, and the ones come last.",
        "0 1 0 1 1 0",
        "The integers are 0, 1 and 3, so 4 has the word 001. τ[9] turns each 0 into 01 "
        "and the 1 into 10.",
        "from reference.common.johnson_mobius import encode\n"
        "from reference.lernmatrix.transform import gamma9\n"
        "print(*gamma9(encode([3, 4, 6])[1]))",
    ),
    Question(
        WHAT_IF,
        "A pattern and its opposite",
        "Class C learns 0011 and then 1100, in place of 0110. What are the four "
        "entries of its row?",
        "Each pattern adds 1 where it has a one, and subtracts 1 where it has a zero.",
        "0 0 0 0",
        "The two patterns disagree in every place, so (−1, −1, 1, 1) and (1, 1, −1, "
        "−1) cancel. Class C has forgotten both. That is why LM(τ[9]) gives each "
        "pattern a row of its own.",
        _LEARNED + "X[3] = [1, 1, 0, 0]\n"
        'print(*Lernmatrix().fit(X, "ABCC").matrix_[2])',
    ),
    Question(
        WHAT_IF,
        "A larger class",
        "In the second player, the query (1, 2) got class b. Suppose that class b also "
        "had the rows (2, 0) and (2, 1). Which class would the query get?",
        "Are the new rows as near as the nearest so far? Then work out E for each "
        "class.",
        "a",
        "The new rows are 3 and 2 steps away, so the nearest are still (0, 2) and "
        "(2, 2). Now E is 1 of 2 for a, and only 1 of 3 for b. One marked row counts "
        "for more in a small class, which helps when a class is rare.",
        "from reference.estimators import LernmatrixTau9\n"
        "X = [[0, 0], [0, 2], [2, 2], [2, 0], [2, 1]]\n"
        'print(*LernmatrixTau9().fit(X, "aabbb").predict([[1, 2]]))',
    ),
    Writing(
        "The transform",
        "Write `transform(x)`, which takes a list of bits and returns the list that "
        "τ[9] makes of it, twice as long.",
        "A bit b becomes the two bits b and 1 − b.",
        "def transform(x):\n"
        "    bits = []\n"
        "    for bit in x:\n"
        "        bits += [bit, 1 - bit]\n"
        "    return bits",
        transform.gamma9,
        ([1, 0, 0],),
        lambda generator: (_bits(generator, generator.randint(1, 6)),),
    ),
    Writing(
        "Recall",
        "Write `recall(M, x)`. `M` is a list of rows, and `x` a list of bits. Return a "
        "list with 1 for each row whose sum is the largest, and 0 for each other row.",
        "Work out all the sums first. Several rows may share the largest, and it may "
        "be negative.",
        "def recall(M, x):\n"
        "    sums = [sum(m * bit for m, bit in zip(row, x)) for row in M]\n"
        "    return [1 if total == max(sums) else 0 for total in sums]",
        original.recall,
        ([[1, -1], [-1, 1]], [0, 1]),
        _matrix_and_pattern,
    ),
]
