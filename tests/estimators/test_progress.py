"""A fit counts the work that it has done, for whoever keeps a tally."""

import pytest

from reference import estimators
from reference.estimators import progress

X, Y = [[1], [2], [7], [9]], [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *((name, "3/4 rows") for name in "OnlineGFMM FMNN IOLGFMM RFMNN".split()),
        ("EIOLGFMM", "3/4 rows"),
        ("RandomHyperboxes", "9/10 members"),
        ("RankedKNN", "round 2 of the search"),
        ("RankedKNN", "proving the minimum"),
    ],
)
def test_a_fit_says_how_far_it_has_come(name, count, monkeypatch):
    counts = []

    class Recording:
        @property
        def count(self):
            return counts[-1] if counts else ""

        @count.setter
        def count(self, text):
            counts.append(text)

    monkeypatch.setattr(progress, "Tally", Recording)
    model = getattr(estimators, name)().fit(X, Y)
    with progress.tallied():
        model.fit(X, Y)
        model.predict(X[:2])
    assert count in counts
    assert counts[-2:] == ["2/2 rows", ""]
