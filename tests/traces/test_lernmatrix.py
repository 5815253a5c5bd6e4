"""The Lernmatrix traces, against the paper and against a derivation by hand."""

from reference.estimators import Lernmatrix, LernmatrixTau9
from reference.traces import trace
from tests.traces.reading import cells, titled


def test_the_papers_examples_1_and_4():
    X = [list(map(int, x)) for x in ("10101", "11001", "10110", "01011", "00101")]
    worked = trace(Lernmatrix(), X, [1, 2, 3, 1, 3], queries=X[:1])
    assert cells(titled(worked, "Learning row 2")) == [  # (13)
        "1 | 1 | −1 | 1 | −1 | 1",
        "2 | 1 | 1 | −1 | −1 | 1",
        "3 | 1 | −1 | 1 | 1 | −1",
    ]
    change = "(1, −1, 1, 1, −1) + (−1, −1, 1, −1, 1) = (0, −2, 2, 0, 0)"
    assert change in titled(worked, "Learning row 4").text
    assert cells(titled(worked, "Recalling query 0")) == [
        "1 | 0 + 0 + 2 = 2 | 1",
        "2 | 1 − 1 + 1 = 1 | 0",
        "3 | 0 + 2 + 0 = 2 | 1",
    ]
    assert worked.steps[-1].text.startswith("Classes 1 and 3 tie. The paper counts")


def test_every_line_of_lm_tau9_by_hand():
    """1.1, 1.2 and 1.4 code as 0, 1 and 3 in three bits, and 1.35 is cut to 2.

    So the Hamming distances from 011 are 2, 1 and 1, and z = 3 - 2 × those.
    """
    worked = trace(
        LernmatrixTau9(decimals="learned"),
        [[1.1], [1.2], [1.4]],
        "aab",
        queries=[[1.35]],
    )
    first, second = "0 | −1 | 1 | −1 | 1 | −1 | 1", "1 | −1 | 1 | −1 | 1 | 1 | −1"
    zeros = " | 0" * 6
    assert [(step.item, cells(step)) for step in worked.steps] == [
        ("Section 4", ["0 | 1.1 | a", "1 | 1.2 | a", "2 | 1.4 | b"]),
        (
            "Section 2.5",
            [
                "0 | (1.1 − 1.1) × 10 = 0 | 000",
                "1 | (1.2 − 1.1) × 10 = 1 | 001",
                "2 | (1.4 − 1.1) × 10 = 3 | 111",
            ],
        ),
        (
            "Eqs. (58), (59)",
            ["0 | 000 | 010101", "1 | 001 | 010110", "2 | 111 | 101010"],
        ),
        ("Eqs. (60), (61)", [first, f"1{zeros}", f"2{zeros}"]),
        ("Eqs. (60), (61)", [first, second, f"2{zeros}"]),
        ("Eqs. (60), (61)", [first, second, "2 | 1 | −1 | 1 | −1 | 1 | −1"]),
        ("Eqs. (58), (59)", ["x0 | (1.35 − 1.1) × 10 = 2.5, cut to 2 | 011"]),
        (
            "Eqs. (62), (23)",
            [
                "0 | a | 1 − 2 = −1 | 0",
                "1 | a | 2 − 1 = 1 | 1",
                "2 | b | 2 − 1 = 1 | 1",
            ],
        ),
        (
            "Eqs. (63)-(65)",
            ["a | 0 and 1 | 01 | 1 of 2 = 0.5", "b | 2 | 1 | 1 of 1 = 1"],
        ),
        ("Section 4", []),
    ]
    assert "after τ[9] it is 011010" in worked.steps[6].text
    assert "z = (−1, 1, 1)" in worked.steps[7].text
    assert worked.steps[-1].text == "Query 0 gets class b."


def test_a_query_out_of_range_and_a_matrix_too_wide_for_numbers():
    worked = trace(LernmatrixTau9(), [[0], [9]], "ab", queries=[[-2]])
    assert cells(titled(worked, "Learning row 0")) == [
        "0 | " + "−+" * 9,
        "1 | " + "0" * 18,
    ]
    assert "= −2, which is out of range and becomes 0" in str(worked)
