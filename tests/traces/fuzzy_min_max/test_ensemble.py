"""The trace of random hyperboxes, against a derivation by hand."""

from reference.estimators import RandomHyperboxes
from reference.traces import trace
from tests.traces.reading import cells, titled


def test_each_member_votes_by_its_own_feature():
    X, model = [[0, 10], [8, 90]], RandomHyperboxes(max_features=1, max_samples=1)
    worked = trace(model, X, "ab", [[2, 80]], feature_names=["u", "v"])
    seen = [row[2] for row in titled(worked, "The draws").table.rows]
    assert set(seen) == {"u", "v"}
    working = {
        "u": "(0) | u, 1 − f(0.25 − 0) = 0.75 | 0.75 | a",
        "v": "(1) | v, 1 − f(1 − 0.875) = 0.875 | 0.875 | b",
    }
    votes = cells(titled(worked, "The votes on query 0"))
    assert [row.split(" | ", 2)[2] for row in votes] == [working[f] for f in seen]
    assert titled(worked, "The boxes of member 0").table.header[2:] == [
        seen[0],
        "count",
    ]
