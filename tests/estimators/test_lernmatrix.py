import pickle
from decimal import Decimal
from fractions import Fraction

import pytest

from reference import InputError
from reference.datasets import iris
from reference.estimators import Lernmatrix, LernmatrixTau9

BITS = [[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]]
both = pytest.mark.parametrize("estimator", [Lernmatrix, LernmatrixTau9])


@both
@pytest.mark.parametrize(
    "y",
    [[-1, -1, 1, 1], [0, 0, 1, 1], [0.2, 0.2, 0.7, 0.7], list("bbaa"), [(), (), 1, 1]],
)
def test_any_label_comes_back_and_a_second_fit_forgets_the_first(estimator, y):
    model = estimator().fit([[0], [1], [1]], [7, 8, 9]).fit(BITS, y)
    assert (model.predict(BITS), model.classes_) == (y, [y[0], y[2]])
    assert model.score(BITS, [y[0]] * 4) == 0.5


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
        {"decimals": 2},
        "LernmatrixTau9(decimals=2)",
    )
    with pytest.raises(InputError, match="no parameter 'digits'; it has decimals"):
        model.set_params(digits=2)
    with pytest.raises(InputError, match="`decimals` must be at least 0"):
        LernmatrixTau9(decimals=-1).fit(BITS, "aabb")


@both
def test_a_failed_fit_loses_nothing_and_a_model_pickles(estimator):
    model = estimator().fit(BITS, "aabb")
    with pytest.raises(InputError):
        model.fit([[1], ["one"]], "cd")
    assert pickle.loads(pickle.dumps(model)).predict(BITS) == list("aabb")


@both
@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([], [], "no rows"),
        ([[], []], "ab", "no features"),
        ([1, 0], "ab", "row 0: 1 is not a row"),
        ("data.csv", "ab", "sequence of rows"),
        ([[1, 0], [1]], "ab", "row 1: ragged"),
        ([[1], ["0"]], "ab", "row 1, column 0: '0' is text"),
        ([[1], [float("inf")]], "ab", "row 1, column 0: inf is not a finite"),
        ([[1], [float("nan")]], "ab", "row 1, column 0: the value is missing"),
        ([[1], [None]], "ab", "row 1, column 0: the value is missing"),
        (BITS, "aabbb", "5 labels for 4 rows"),
        ([[1], [0]], ["a", float("nan")], "row 1: the label is missing"),
        ([[1], [0]], [["a"], ["b"]], "row 0.*not hashable"),
        ([[1], [0]], None, "y must be"),
    ],
)
def test_bad_learning_data_is_named(estimator, X, y, message):
    with pytest.raises(InputError, match=message):
        estimator().fit(X, y)


@both
@pytest.mark.parametrize(
    ("X", "message"),
    [
        ([], "no rows"),
        ([[1]], "row 0: wrong width"),
        ([BITS[0], [0, 0, None, 1]], "row 1, column 2: the value is missing"),
    ],
)
def test_bad_queries_are_named(estimator, X, message):
    with pytest.raises(InputError, match=message):
        estimator().fit(BITS, "aabb").predict(X)


@both
def test_not_fitted(estimator):
    with pytest.raises(InputError, match="not fitted"):
        estimator().predict(BITS)


def test_the_original_takes_only_bits():
    with pytest.raises(InputError, match="row 1, column 0: 2 is not a bit"):
        Lernmatrix().fit([[1], [2]], "ab")
    with pytest.raises(InputError, match=r"row 1, column 0: 0\.5 is not a bit"):
        Lernmatrix().fit([[1], [0]], "ab").predict([[1], [0.5]])


@pytest.mark.needs("numpy", "pandas", "polars")
@both
def test_arrays_and_frames_are_read_by_rows(estimator):
    import numpy as np
    import pandas as pd
    import polars as pl

    names = list("pqrs")
    frame = pd.DataFrame(BITS, columns=names, index=[9, 8, 7, 6])
    for X, y in [
        (np.array(BITS), np.array([5, 5, 6, 6])),
        (np.array(BITS, dtype=bool), pl.Series([5, 5, 6, 6])),
        (pl.DataFrame(BITS, schema=names, orient="row"), [5, 5, 6, 6]),
        (frame, pd.Series([5, 5, 6, 6], index=frame.index)),
    ]:
        assert estimator().fit(X, y).predict(X) == [5, 5, 6, 6]
    with pytest.raises(InputError, match="the columns are"):
        estimator().fit(frame, "aabb").predict(frame[names[::-1]])
    with pytest.raises(InputError, match="row 1, column 0: the value is missing"):
        estimator().fit(
            pd.DataFrame({"p": [1, None], "q": [0, 1]}, dtype="Int64"), "ab"
        )


@pytest.mark.needs("numpy")
def test_a_float32_is_the_decimal_that_it_prints_as():
    import numpy as np

    X = np.array([[0.1], [0.3]], dtype=np.float32)
    assert LernmatrixTau9().fit(X, "ab").decimals_ == 1


@pytest.mark.needs("sklearn")
def test_scikit_learn_sees_a_classifier_and_stratifies():
    from sklearn.model_selection import cross_val_score

    # Iris is sorted by class, so three unstratified folds would score 0.
    assert cross_val_score(LernmatrixTau9(), iris().X, iris().y, cv=3).mean() > 0.9
