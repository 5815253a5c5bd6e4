"""The trace of RFMNN, against a derivation by hand."""

from reference.estimators import RFMNN
from reference.traces import trace
from tests.traces.reading import cells, titled


def test_a_split_a_corner_and_the_corner_rule():
    X = [[0, 0], [0.5, 0.5], [0.25, 0.1], [0, 0.5]]
    worked = trace(RFMNN(theta=0.5, scale=False), X, "aabc", [[0, 0.5]])
    split = titled(worked, "Splitting box 0")
    assert cells(split) == [
        "x0 | min(0.5 − 0.25, 0.25 − 0) = 0.25",
        "x1 | min(0.5 − 0.1, 0.1 − 0) = 0.1",
    ]
    assert split.text.endswith(
        "Box 0 is now [0, 0.5] × [0, 0.099], and the new box 2 is [0, 0.5] × "
        "[0.101, 0.5]."
    )
    assert split.panel.outlines == [("a", [(0, 0.5), (0, 0.5)])]
    assert "at a corner of box 2" in titled(worked, "Row 3 starts a box").text
    # The sides of box 2 add up to 0.899, and there are four ends.
    assert "are 0 for box 3 and 0.22475 for box 2." in worked.steps[-1].text
