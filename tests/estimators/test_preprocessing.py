import pickle
from fractions import Fraction

import pytest

from reference import InputError
from reference.estimators import LernmatrixTau9, Preprocessor

X = [[1, "red", 0.25], [4, None, None], [None, "blue", 0.5], [2, "blue", 1]]


def test_each_step_alone_and_both():
    assert Preprocessor(one_hot=False).fit_transform(X) == [
        [1, "red", 0.25],
        [4, "blue", 0.58],
        [2, "blue", 0.5],
        [2, "blue", 1],
    ]
    assert Preprocessor(impute=False).fit_transform(X)[:2] == [
        [1, 1, 0, 0.25],
        [4, None, None, None],
    ]
    assert Preprocessor().fit_transform(iter(X))[1] == [4, 0, 1, 0.58]


def test_nothing_is_learned_from_the_rows_to_transform():
    learned = pickle.loads(pickle.dumps(Preprocessor().fit(X)))
    rows = learned.transform([[None, "green", None], [1000, "green", 1000]])
    assert rows == [[2, 0, 0, 0.58], [1000, 0, 0, 1000]]


def test_numbers_are_categories_when_called_nominal():
    learned = Preprocessor(nominal=[0]).fit([[7], [1], [1], [Fraction(1, 3)]])
    assert learned.transform([[None], [7]]) == [[0, 1, 0], [1, 0, 0]]
    assert learned.get_feature_names_out() == ["x0=7", "x0=1", "x0=1/3"]


@pytest.mark.parametrize(
    ("params", "rows", "message"),
    [
        ({}, [[1], [float("inf")]], "row 1, column 0: inf is not a finite"),
        ({}, [[1.5], ["?"]], "row 1, column 0: '.' is text"),
        ({}, [[1], [1, 2]], "row 1: ragged"),
        ({"nominal": [3]}, X, "positions from 0 to 2"),
        ({"max_categories": 1}, X, "2 categories in feature 1.*`max_categories`"),
    ],
)
def test_bad_input_is_named(params, rows, message):
    with pytest.raises(InputError, match=message):
        Preprocessor(**params).fit(rows)


def test_rows_to_transform_are_checked():
    with pytest.raises(InputError, match="not fitted"):
        Preprocessor().transform(X)
    with pytest.raises(InputError, match="row 0: wrong width"):
        Preprocessor().fit(X).transform([[1]])


@pytest.mark.needs("sklearn", "pandas")
def test_in_a_pipeline_on_a_frame():
    import pandas as pd
    from sklearn.pipeline import make_pipeline

    frame = pd.DataFrame(X, columns=["n", "colour", "dose"])
    pipeline = make_pipeline(Preprocessor(), LernmatrixTau9()).fit(frame, list("abcd"))
    assert pipeline.predict(frame) == list("abcd")
    names = pipeline[:1].get_feature_names_out()
    assert list(names) == ["n", "colour=red", "colour=blue", "dose"]


def test_min_max_scales_numbers_alone_and_leaves_the_rest_to_the_model():
    learned = Preprocessor(impute=False, one_hot=False, min_max=True).fit(
        [[0.1, 7, "F"], [0.3, 7, "M"], [None, 7, "M"]]
    )
    rows = [[0.2, 7, "F"], [None, 9, "M"], ["?!", 7, "M"]]
    assert learned.transform(rows) == [[0.5, 0, "F"], [None, 2, "M"], ["?!", 0, "M"]]
