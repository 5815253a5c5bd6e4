"""The cases that a user gives."""

import pytest

from reference import InputError
from reference.estimators import ENN, OnlineGFMM
from reference.oracle import check
from tests.oracle.candidates import TIE, tau9


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ([1], "an object with named parts"),
        ({"X": [[1]]}, "it lacks 'queries'"),
        (TIE | {"y": [1]}, "1 labels for 2 rows"),
        (TIE | {"y": ["a", "b"]}, "finite number"),
        (TIE | {"params": {"digits": 2}}, "parameter 'digits'; the contract knows dec"),
    ],
)
def test_a_bad_case_is_refused_with_its_cause(case, message):
    with pytest.raises(InputError, match=message):
        check("lm-tau9", tau9, cases=[case])


def test_any_other_unknown_key_gets_a_remark():
    report = check("lm-tau9", tau9, cases=[TIE | {"querys": []}])
    assert report.remarks == [
        "The key 'querys' means nothing to lm-tau9, and was ignored."
    ]


def test_a_parameter_of_an_opt_in_input_is_obeyed():
    params = {"theta": 1, "gamma": 1, "theta_min": 0.1, "phi": 0.1}
    case = {"X": [[0], [1], [0.25], [0.5]], "y": [1, 1, 2, 2], "params": params}
    assert check("gfmm-online", OnlineGFMM, cases=[case]).same == 1


def test_a_selector_needs_no_matrix_made_by_hand():
    params = {"dissimilarity": "euclidean", "k": 1}
    case = {"X": [[0, 0], [3, 4], [3, 5]], "y": [1, 2, 2], "params": params}
    seen = []
    check("enn", lambda case: seen.append(case["d"]) or [1, 2], cases=[case])
    assert seen[0][1] == [5, 0, 1]
    assert check("enn", ENN, cases=[case]).same == 1
