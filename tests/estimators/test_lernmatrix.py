from decimal import Decimal
from fractions import Fraction

import pytest

from reference import InputError
from reference.estimators import Lernmatrix, LernmatrixTau9

BITS = [[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]]


def test_examples_4_and_5_through_the_estimator():
    x = [[*map(int, word)] for word in "10101 11001 10110 01011 00101 01001".split()]
    model = Lernmatrix().fit(x[:5], [1, 2, 3, 1, 3])
    assert model.matrix_ == [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [0, -2, 2, 0, 0]]
    assert model.winners(x) == [[1, 3], [2], [3], [1], [1, 3], [1, 2]]
    why = model.explain(x)[-1]
    assert (why.label, why.winners, why.sums) == (1, [1, 2], {1: 2, 2: 2, 3: -2})


def test_decimals_cut_the_digits():
    X, y = [[0.0], [0.11], [0.19]], "abc"
    assert LernmatrixTau9().fit(X, y).decimals_ == 2
    assert LernmatrixTau9().fit(X, y).winners([[0.18]]) == [["c"]]
    assert LernmatrixTau9(decimals=1).fit(X, y).winners([[0.18]]) == [["b", "c"]]


def test_fractions_decimals_and_booleans_are_numbers():
    model = LernmatrixTau9().fit(
        [(Fraction(1, 4), True), (Decimal("0.75"), True)], "ab"
    )
    assert model.winners([(0.5, False)]) == [["a", "b"]]


def test_parameters():
    model = LernmatrixTau9().set_params(decimals=2)
    assert (model.get_params(), repr(model)) == (
        {"decimals": 2, "tie_rule": "count", "literal": False},
        "LernmatrixTau9(decimals=2, tie_rule='count')",
    )
    with pytest.raises(InputError, match="no parameter 'digits'; it has decimals"):
        model.set_params(digits=2)
    with pytest.raises(InputError, match="`decimals` must be at least 0"):
        LernmatrixTau9(decimals=-1).fit(BITS, "aabb")


def test_the_original_takes_only_bits():
    with pytest.raises(InputError, match="row 1, column 0: 2 is not a bit"):
        Lernmatrix().fit([[1], [2]], "ab")
    with pytest.raises(InputError, match=r"row 1, column 0: 0\.5 is not a bit"):
        Lernmatrix().fit([[1], [0]], "ab").predict([[1], [0.5]])


@pytest.mark.needs("numpy")
def test_a_float32_is_the_decimal_that_it_prints_as():
    import numpy as np

    X = np.array([[0.1], [0.3]], dtype=np.float32)
    assert LernmatrixTau9().fit(X, "ab").decimals_ == 1


def test_a_missing_label_is_named():
    with pytest.raises(InputError, match="row 1: the label is missing"):
        LernmatrixTau9().fit([[1], [0]], ["a", float("nan")])


@pytest.mark.needs("pandas")
def test_the_missing_value_of_pandas_is_one():
    import pandas as pd

    frame = pd.DataFrame({"p": [1, None], "q": [0, 1]}, dtype="Int64")
    with pytest.raises(InputError, match="row 1, column 0: the value is missing"):
        LernmatrixTau9().fit(frame, "ab")


@pytest.mark.needs("pandas", "polars", "scipy")
def test_mixed_frames_masked_arrays_and_sparse_matrices():
    import numpy as np
    import pandas as pd
    import polars as pl
    from scipy.sparse import csr_matrix

    columns = {"a": np.float32([0.6, 0.7]), "b": [0, 0]}
    for frame in pd.DataFrame(columns), pl.DataFrame(columns):
        assert LernmatrixTau9().fit(frame, "ab").decimals_ == 1
    with pytest.raises(InputError, match="row 1, column 0: the value is missing"):
        LernmatrixTau9().fit(np.ma.masked_equal([[1], [-99]], -99), "ab")
    assert Lernmatrix().fit(csr_matrix([[1, 0], [0, 1]]), "ab").matrix_ == [
        [1, -1],
        [-1, 1],
    ]


@pytest.mark.parametrize(
    ("decimals", "label", "distance"),
    [(None, "b", "1/1000"), ("learned", "a", 0), (1, "b", "1/10")],
)
def test_the_code_is_fine_enough_for_the_query_by_default(decimals, label, distance):
    model = LernmatrixTau9(decimals=decimals).fit([[0], [1]], "ab")
    (why,), (shares,) = model.explain([[0.999]]), model.shares([[0.999]])
    assert model.predict([[0.999]]) == [why.label] == [label]
    assert (why.distance, max(shares, key=shares.get)) == (Fraction(distance), label)


@pytest.mark.parametrize(("rule", "winners"), [("count", "ba"), ("first", "ab")])
def test_of_classes_with_equal_votes_the_one_with_more_rows_wins(rule, winners):
    model = LernmatrixTau9(tie_rule=rule).fit([[1]] * 3, "abb")
    assert model.winners([[1]]) == [list(winners)] == [model.explain([[1]])[0].winners]
