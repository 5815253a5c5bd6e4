"""Each query is judged alone."""

from reference.oracle import check
from tests.oracle.candidates import TIE, failed

# These have 2 ** 60 right answers, which no search could list.
TIES = TIE | {"queries": [[1]] * 60}


def test_each_tied_query_may_take_either_class():
    assert check("lm-tau9", lambda case: [1, 2] * 30, cases=[TIES]).allowed == 1


def test_one_wrong_label_among_the_ties_fails():
    report = failed("lm-tau9", lambda case: [2] * 59 + [3], cases=[TIES])
    assert report.failure.kind == "wrong"
