"""The selectors' traces, against derivations by hand."""

from reference import estimators
from reference.traces import trace
from tests.traces.reading import cells, titled


def on_a_line(name, x, labels, **params):
    selector = getattr(estimators, name)(dissimilarity="euclidean", **params)
    return trace(selector, [[value] for value in x], labels)


def test_gbs_and_the_vote_of_enn():
    """2, 3, 4 code as 0, 1, 2, with σ = 1. So only the two ends are unlike."""
    worked = trace(estimators.ENN(k=1, dissimilarity="gbs"), [[2], [3], [4]], "aab")
    tolerances = titled(worked, "The tolerances")
    assert cells(tolerances) == ["x0 | 1 | 2 / 2 = 1 | 1 | 1, or 1 in your units"]
    assert cells(titled(worked, "The dissimilarities"))[0] == "0 | a | 0 | 0 | 1"
    assert cells(titled(worked, "The vote")) == [
        "0 | a | 1 | 1 for a | stays",
        "1 | a | 0 and 2 | 1 for a and 1 for b | stays",
        "2 | b | 1 | 1 for a | goes",
    ]
    assert worked.steps[-1].text.endswith("2 of 3 = 2/3.\nNothing is left of class b.")


def test_a_right_angle_is_exact_in_the_trace_and_in_the_selector():
    """A square's diagonal is an edge, though √2 squared is over 2 in floats."""
    selector = estimators.GGE(dissimilarity="euclidean")
    worked = trace(selector, [[0, 0], [1, 0], [1, 1]], "aba")
    assert (
        cells(titled(worked, "The vote"))[0]
        == "0 | a | 1 and 2 | 1 for b and 1 for a | stays"
    )
    assert "keeps rows 0 and 2," in worked.steps[-1].text
    assert selector.fit([[0, 0], [1, 0], [1, 1]], "aba").sample_indices_ == [0, 2]


def test_renn_votes_again_among_those_left():
    worked = on_a_line("RENN", [0, 1, 3, 20, 21], "abbaa", k=1)
    assert cells(titled(worked, "Round 2"))[0] == "2 | b | 3 | 1 for a | goes"
    assert titled(worked, "Round 3").text.endswith("so it is the last.")


def test_cnn_needs_a_second_pass():
    worked = on_a_line("CNN", [0, 4, 6], "aab", start=[0])
    assert titled(worked, "Pass 1, row 1").text.endswith("so it stays out.")
    again = titled(worked, "Pass 2, row 1").text
    assert "friend in S is row 0, at 4, and its nearest enemy is row 2, at 2" in again
    assert again.endswith("so it joins S.")


def test_what_each_row_needs_of_snn():
    worked = on_a_line("SNN", [0, 2, 4, 7, 8], "aaabb")
    assert (
        cells(titled(worked, "What each row needs"))[2] == "2 | row 3, at 3 | 1 and 2"
    )
    assert cells(titled(worked, "A smallest set"))[1:3] == [
        "1 | 1 | stays",
        "2 | 1 | goes",
    ]


def test_gcnn_adds_a_row_that_wins_by_less_than_the_margin():
    worked = on_a_line("GCNN", [0, 1, 4, 8, 9], "aaabb")
    assert "which makes 2." in titled(worked, "The margin").text
    assert cells(titled(worked, "Round 1"))[2] == "2 | a | none | none | 1 | waits"
    assert cells(titled(worked, "Round 2")) == [
        "2 | a | row 1, at 3 | row 3, at 4 | none | joins S"
    ]


def test_each_generations_best_is_listed_and_never_gets_worse():
    model = estimators.GeneticSelector(
        classifier=estimators.LernmatrixTau9(), population=2, generations=30
    )
    worked = trace(model, [[0], [2], [4], [6], [8], [10]], "ababab")
    rows = titled(worked, "The generations").table.rows
    assert (rows[0][0][0], rows[-1][0][-2:]) == ("0", "30")
    fitness = [eval(row[3]) for row in rows]
    assert fitness == sorted(fitness)
    assert rows[-1][1:] == ["111111", "0, 1, 2, 3, 4 and 5", "1"]


def test_gcnn_meets_a_tie_between_square_roots():
    """δ = 2√2. Row 2 is √2 from its friend and 2√2 from its enemy: just the margin."""
    X = [[9, 9], [12, 12], [10, 10], [3, 3]]
    worked = trace(estimators.GCNN(dissimilarity="euclidean"), X, "abaa")
    assert worked.steps[-1].text.startswith("The selection keeps rows 0, 1 and 2,")
