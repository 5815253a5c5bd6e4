"""The ranked model's trace, against a derivation by hand."""

from reference.estimators import RankedKNN
from reference.traces import trace
from tests.traces.reading import cells, titled


def test_every_line_by_hand():
    """Intersection gives r = (2, 0), (1, 0) and (-1, -2), whose sum is (2, -2).

    Both edges fall at 2, and the first slot goes first: at t = 1/2 pair 0 is met, and
    the slope is 0. Then (0, -1) falls at 2 until -1/2 + 2t = 1. Last, leaving pair 0
    along (1/2, -1/4) keeps pair 2 at its margin and falls at 1/2, until w₀ = 1.
    """
    X = [[0, None], [2, 5], [1, 3]]
    worked = trace(RankedKNN(k=1, fill=0), X, [1, 2, 3], queries=[[None, 2.4]])

    def penalties(w_0, w_1, *results):
        vectors = ("2", "0"), ("1", "0"), ("(−1)", "(−2)")
        return [
            f"{p} | {w_0} × {r_0} + {w_1} × {r_1} = {results[p]}"
            for p, (r_0, r_1) in enumerate(vectors)
        ]

    assert [(step.item, cells(step)) for step in worked.steps[1:]] == [
        ("Eq. (26)", ["0 | 0 ≺ 1 | 1 | 2", "1 | 0 ≺ 2 | 1 | 3", "2 | 1 ≺ 2 | 2 | 3"]),
        (
            "Eqs. (12), (16), (17)",
            [
                "0 | x0 | (0) | (2) | (2) | (2, 0)",
                "1 | x0 | (0) | (1) | (1) | (1, 0)",
                "2 | x0 and x1 | (2, 5) | (1, 3) | (−1, −2) | (−1, −2)",
            ],
        ),
        ("Eqs. (21), (22)", []),
        ("Section 6", penalties("0.5", "0", "1 | 0", "0.5 | 0.5", "−0.5 | 1.5")),
        ("Section 6", penalties("0.5", "(−0.75)", "1 | 0", "0.5 | 0.5", "1 | 0")),
        ("Section 6", penalties("1", "(−1)", "2 | 0", "1 | 0", "1 | 0")),
        ("Eq. (23)", []),
        (
            "Eq. (30)",
            [
                "0 | 1 | 1 × 0 + (−1) × 0 = 0",
                "1 | 2 | 1 × 2 + (−1) × 5 = −3",
                "2 | 3 | 1 × 1 + (−1) × 3 = −2",
            ],
        ),
        ("Eq. (31)", ["2 | 3 | |−2 − (−2.4)| = 0.4"]),
        ("Section 7", []),
    ]
    first, second, third = (step.text for step in worked.steps[4:7])
    assert "slope −2 along" in first
    assert "(0, 0) + 0.5 × (1, 0) = (0.5, 0).\nNow Φ = 0.5 + 1.5 = 2." in first
    assert "(0.5, 0) + 0.75 × (0, −1) = (0.5, −0.75).\nNow Φ = 0.5." in second
    assert "frees pair 0 from w·r = 1" in third
    assert "(0.5, −0.75) + 1 × (0.5, −0.25) = (1, −1).\nNow Φ = 0." in third
    assert "3 of 3 once equalized, and 1 of 3 on the line" in worked.steps[8].text
    assert worked.steps[-1].text == "Query 0 gets class 3."


def test_a_certificate_of_a_minimum_above_0():
    """For r = 2, 1, -1 the best w is from 1/2 to 1, and α = (0, 1, 1) proves Φ* = 2."""
    minimum = titled(trace(RankedKNN(), [[0], [2], [1]], [1, 2, 3]), "The minimum")
    assert cells(minimum) == ["0 | 0 | (0)", "1 | 1 | (1)", "2 | 1 | (−1)"]
    assert "add up to (0), and the multipliers to 1 + 1 = 2" in minimum.text
