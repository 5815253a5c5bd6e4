"""Who settled each row's fate, on points of a line that are worked by hand."""

import pytest

from reference import estimators


@pytest.mark.parametrize(
    ("name", "params", "x", "labels", "row", "printed"),
    [
        (
            *("ENN", {}, [0, 1, 2, 3], "aaba", 2),
            "goes: its neighbours outvote it (voters 0, 1, 3; votes a 3)",
        ),
        (
            *("RENN", {"k": 1}, [0, 1, 3, 20, 21], "abbaa", 2),
            "goes: its neighbours outvote it in round 2 (voters 3; votes a 1)",
        ),
        (
            *("CNN", {"start": [0]}, [0, 4, 6], "aab", 1),
            "stays: in pass 2, no friend in S was nearer than every enemy "
            "(voters 2; votes b 1)",
        ),
        (*("CNN", {"start": [0]}, [0, 4, 6], "aab", 0), "stays: S starts with it"),
        (*("GCNN", {}, [0, 1, 4, 8, 9], "aaabb", 1), "(voters 0, 2; votes a 2)"),
        (*("GCNN", {}, [0, 1, 4, 8, 9], "aaabb", 4), "margin (voters 3; votes b 1)"),
        (*("SNN", {}, [0, 2, 4, 7, 8], "aaabb", 1), "(voters 0, 1, 2; votes a 3)"),
    ],
)
def test_the_reason_and_the_voters(name, params, x, labels, row, printed):
    selector = getattr(estimators, name)(dissimilarity="euclidean", **params)
    why = selector.explain([[value] for value in x], labels)[row]
    assert str(why).startswith(f"<row {row} of class {labels[row]} ")
    assert str(why).endswith(f"{printed}>")
