"""Cases made of a user's own rows."""

import pytest

from reference import InputError
from reference.estimators import ENN
from reference.oracle import check, own_data
from reference.oracle.contracts import CONTRACTS
from tests.oracle.candidates import failed, first_rows_only, tau9

X = [[i * 37 % 101 / 10, i * 53 % 97] for i in range(30)]
Y = ["red", "white", "rosé"] * 10


def test_a_file_with_its_own_labels_gives_what_its_rows_give(tmp_path):
    lines = [f"{a};{b};{label}" for (a, b), label in zip(X, Y, strict=True)]
    (path := tmp_path / "wine.csv").write_text("\n".join(["a;b;c", *lines]), "utf-8")
    report = check("lm-tau9", tau9, data=path)
    assert report == check("lm-tau9", tau9, data=(X, Y))
    assert (report.fixed, report.covered["rows"]) == (0, 30)
    assert report.remarks == ["The labels are 1 for red, 2 for rosé, 3 for white."]


def test_a_selector_gets_the_matrix_of_the_rows():
    assert check("enn", ENN, data=(X, Y)).covered["rows"] == 30


def test_a_failure_is_shrunk_on_the_users_own_values():
    case = failed("lm-tau9", first_rows_only(20), data=(X, Y)).failure.case
    assert len(case["X"]) == 21
    assert {value for x in case["X"] for value in x} <= {v for x in X for v in x}


def test_a_row_with_a_gap_is_put_only_if_gaps_are_asked_for():
    data = [[None, 1], *X], ["red", *Y]
    solve = CONTRACTS["gfmm-online"].solve
    report = check("gfmm-online", solve, data=data)
    assert "passed in part: 1 of the 31 rows have a missing value" in str(report)
    assert check("gfmm-online", solve, data=data, also="missing").covered["rows"] == 31


def test_the_last_case_is_the_whole_set_in_its_order_with_the_given_parameters():
    rows, seen = [[i % 5 / 4, i % 3 / 2] for i in range(30)], []  # full of ties

    def recording(case):
        seen.append(case)
        return CONTRACTS["gfmm-online"].solve(case)

    report = check("gfmm-online", recording, data=(rows, Y), params={"theta": 0.3})
    assert (seen[-1]["X"], seen[-1]["params"]) == (rows, {"theta": 0.3, "gamma": 1})
    assert "The largest case took you" in str(report)


def test_a_set_past_a_limit_passes_in_part_and_the_report_says_why(monkeypatch):
    assert "declared limits" in check("lm-tau9", tau9, data=(X, Y), max_rows=9).gaps[0]
    monkeypatch.setattr(own_data, "WHOLE_BUDGET", 1)
    report = check("lm-tau9", tau9, data=(X, Y))
    assert "in part: all 30 rows would take us too long" in str(report)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("holm", (X, Y), "holm is not about rows"),
        ("lm-tau9", X, "a path, a Dataset or a pair"),
        ("lm-tau9", (X, Y[1:]), "29 labels for 30 rows"),
        ("lm-tau9", ([[None], [None]], [1, 2]), "no row is left"),
        ("lm-tau9", ([["a"], ["b"]], [1, 2]), "'a'"),
    ],
)
def test_data_that_cannot_be_used_is_refused_with_the_cause(name, data, message):
    with pytest.raises(InputError, match=message):
        check(name, tau9, data=data)
