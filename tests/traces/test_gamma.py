"""The Gamma classifier's trace, against a derivation by hand."""

from fractions import Fraction
from random import Random

import pytest

from reference.estimators import GammaClassifier
from reference.traces import trace
from tests.traces.reading import cells, titled


def test_every_line_by_hand():
    """The first feature counts tenths from 0.1, and the second whole numbers from 3.

    The query is then (4, 3). Nothing equals it, and at θ = 1 only row 2's 5 is near.
    """
    X = [[0.2, 8], [0.1, 9], [0.6, 3], [0.7, 4]]
    worked = trace(
        GammaClassifier(levels=None, stop="min"),
        X,
        "AABB",
        [[0.5, 6]],
        feature_names=["m", "n"],
    )
    far = [
        "0 | A | |1 − 4| = 3 → 0 | |5 − 3| = 2 → 0 | 0 + 0 = 0",
        "1 | A | |0 − 4| = 4 → 0 | |6 − 3| = 3 → 0 | 0 + 0 = 0",
        "2 | B | |5 − 4| = 1 → 0 | |0 − 3| = 3 → 0 | 0 + 0 = 0",
        "3 | B | |6 − 4| = 2 → 0 | |1 − 3| = 2 → 0 | 0 + 0 = 0",
    ]
    near = "2 | B | |5 − 4| = 1 → 1 | |0 − 3| = 3 → 0 | 1 + 0 = 1"
    assert [(step.item, cells(step)) for step in worked.steps[1:]] == [
        ("Section III", ["m | 0.1 | 0.1 | 6", "n | 3 | 1 | 6"]),
        (
            "Section III",
            [
                "0 | 1 (000001) | 5 (011111) | A",
                "1 | 0 (000000) | 6 (111111) | A",
                "2 | 5 (011111) | 0 (000000) | B",
                "3 | 6 (111111) | 1 (000001) | B",
            ],
        ),
        ("Eqs. (3), (4)", []),
        ("Section III", ["m | (0.5 − 0.1) / 0.1 = 4", "n | (6 − 3) / 1 = 3"]),
        ("Eq. (2)", far),
        ("Eq. (5)", ["A | (0 + 0) / 2 = 0", "B | (0 + 0) / 2 = 0"]),
        ("Eq. (2)", [*far[:2], near, far[3]]),
        ("Eq. (5)", ["A | (0 + 0) / 2 = 0", "B | (1 + 0) / 2 = 0.5"]),
        ("Figure 2", []),
    ]
    assert "ρ = min(6, 6) = 6" in worked.steps[3].text
    assert worked.steps[6].text.endswith("share the highest score, so θ grows by 1.")
    assert worked.steps[7].text.endswith("a difference of 0.1 in m and 1 in n.")
    assert worked.steps[-1].text == "Query 0 gets class B."


@pytest.mark.parametrize("coding", [{}, {"decimals": 0}, {"levels": 4}])
def test_a_row_lies_in_a_band_exactly_when_the_table_gives_it_a_match(coding):
    chance, seen = Random(0), set()
    for _ in range(12):
        X = [[chance.randint(0, 8) / 2 for _ in "xy"] for _ in range(4)]
        query = [chance.randint(-4, 20) / 4 for _ in "xy"]
        model = GammaClassifier(**{"levels": None, "stop": 3} | coding)
        for step in trace(model, X, "AABB", [query]).steps:
            for j, (low, high) in enumerate(step.panel.bands):
                assert low < step.panel.query[j] < high
                for x, row in zip(X, step.table.rows, strict=True):
                    assert Fraction(x[j]) not in (low, high)
                    assert (low < x[j] < high) == row[2 + j].endswith("→ 1")
                    seen.add(row[2 + j][-1])
    assert seen == {"0", "1"}


def test_levels_round_and_weights_count():
    model = GammaClassifier(levels=4, weights=[0.5])
    worked = trace(model, [[0], [1]], "ab", [[0.9]])
    assert cells(titled(worked, "Coding query 0")) == [
        "x0 | (0.9 − 0) / (1/3) = 2.7, rounded to 3"
    ]
    assert cells(worked.steps[-2]) == ["a | (0) / 1 = 0", "b | (0.5) / 1 = 0.5"]
