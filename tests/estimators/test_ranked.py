import pickle
import re
from fractions import Fraction

import pytest

from reference import InputError, datasets
from reference.estimators.ranked import RankedExplanation, RankedKNN
from reference.ranked import sequences
from reference.ranked.certificate import Solution, is_certified
from reference.ranked.classifier import Preserved
from reference.ranked.enlargement import enlarged_vectors

Q = [[0.1, 0.1], [0.2, 0.2], [0.8, 0.8], [0.9, 0.9]]
RISING = [[0], [1], [2]]


def test_hepatitis_has_its_minimum_and_the_literal_check_accepts_its_proof():
    patients = datasets.hepatitis()
    model = RankedKNN(order=[2, 1]).fit(patients.X, patients.y)
    assert round(model.criterion_, 6) == Fraction("561.498482")
    R = enlarged_vectors(patients.X, sequences.ranked_pairs(patients.y, order="21"))
    solution = Solution(model.weights_, model.criterion_, model.certificate_)
    assert is_certified(solution, R)


@pytest.mark.parametrize("y", [[7, 7, 8, 8], [-1, -1, 0, 0], [0.7, 0.7, 0.2, 0.2]])
def test_labels_come_back_as_given_and_a_second_fit_forgets_the_first(y):
    model = RankedKNN().fit(Q, [1, 1, 2, 2]).fit(Q, y)
    assert pickle.loads(pickle.dumps(model)).predict(Q) == y


@pytest.mark.parametrize(
    ("y", "order"),
    [
        ([-1, 0.5, Fraction(2, 3)], None),
        (["2", "9.5", "10"], None),
        (["3", "2", "1"], (3, 2, 1)),
        (["3", "2", "1"], (4, 3, 2, 1.5, 1)),
        (["3.0", "02", "1.50"], (3, 2, 1.5)),
        ([3, 2, 1], "3,2,1"),
        (["low", "mid", "high"], "low,mid,high"),
        (["low", "mid", "high"], " Low, MID, absent, high,"),
        (["a", "A", "b"], "a,A,b"),
        (["1", "1.0", "2"], (1, 1.0, 2)),
        (["None", "true", "False"], (None, True, False)),
        ([(0, 1), "x,y", 0], [(0, 1), "x,y", 0]),
    ],
)
def test_the_order_is_the_one_meant(y, order):
    model = RankedKNN(k=1, order=order).fit(RISING[::-1], y[::-1])
    assert (model.weights_, model.criterion_) == ([1], 0)
    assert model.predict(RISING) == y
    assert model.classes_ == y[::-1]


@pytest.mark.parametrize(
    ("y", "params", "message"),
    [
        ("abc", {}, "`order` must list them from first to last"),
        (["1", "2", "x"], {}, "the labels are not all numbers"),
        (["1", "1.0", "2"], {}, "the classes '1' and '1.0' have the same rank"),
        ("aAb", {"order": "a,b"}, "the classes 'a' and 'A' have the same rank"),
        ("abc", {"order": "a,c"}, "the class 'b' is not in `order`, ['a', 'c']"),
        ("abc", {"order": "a,b,c,a"}, "lists the class 'a' more than once"),
        ("abc", {"order": set("abc")}, "`order` must be a list, not set"),
        ("123", {"order": 321}, "`order` must be a list, not int"),
        ("123", {"k": 0}, "`k` must be at least 1"),
        ("123", {"k": 1.5}, "`k` must be a whole number"),
        ("123", {"equalization": "sum"}, "must be one of intersection, union"),
        ("123", {"fill": "median"}, "`fill` must be mean, a number, or a"),
        ("123", {"fill": [1, 2]}, "`fill` has 2 values for 1 features"),
        ("123", {"max_features": 0}, "there are 1 features, and the limit is 0"),
        ("123", {"max_pairs": 2}, "there are 3 pairs of rows, and the limit is 2"),
        ([1, None, 2], {}, "row 1: the label is missing"),
    ],
)
def test_bad_parameters_and_labels_are_named(y, params, message):
    model = RankedKNN(**params)
    with pytest.raises(InputError, match=re.escape(message)):
        model.fit(RISING, y)
    assert not hasattr(model, "weights_")


def test_too_many_pairs_are_refused_before_they_are_built(monkeypatch):
    assert RankedKNN(max_pairs=3).fit(RISING, "123").preserved_.pairs == 3
    monkeypatch.delattr(sequences, "ranked_pairs")
    with pytest.raises(InputError, match=r"250,000 pairs .* 200,000.* `max_pairs`"):
        RankedKNN().fit([[0]] * 1000, [0, 1] * 500)


def test_a_single_class_has_no_pairs_and_is_always_the_answer():
    model = RankedKNN().fit(Q, [3] * 4)
    assert (model.weights_, model.criterion_) == ([0, 0], 0)
    assert model.preserved_ == Preserved(0, 0, 0)
    assert model.predict([[5, None]]) == [3]


@pytest.mark.parametrize(
    ("rule", "nearest"), [("all", [1, 3, 0, 2]), ("first", [0, 1, 2])]
)
def test_under_a_zero_minimiser_all_rows_tie(rule, nearest):
    model = RankedKNN(k=3, tie_rule=rule).fit([[0], [1], [1], [0]], [2, 1, 2, 1])
    assert (model.weights_, model.criterion_) == ([0], 4)
    assert model.explain([[9]])[0].nearest == nearest


@pytest.mark.parametrize("unit", [1, -30])
def test_a_gap_is_filled_with_the_mean_and_twin_features_share_the_weight(unit):
    X, y = (
        [[100 + i, unit * (100 + i)] for i in range(30)],
        [0] * 10 + [1] * 10 + [2] * 10,
    )
    model = RankedKNN().fit(X, y)
    assert model.fill_ == [114.5, 114.5 * unit]
    assert model.predict([[None, 129 * unit], [129, None], [100, None]]) == [2, 2, 0]
    assert RankedKNN(fill=0).fit(X, y).predict([[None, None]]) == [0]


@pytest.mark.parametrize("equalization", ["intersection", "union"])
def test_nested_gaps_do_not_give_the_class_away(equalization):
    X = [[1, None, None], [1, 1, None], [1, 1, 1]]
    model = RankedKNN(equalization=equalization).fit(X, [1, 2, 3])
    assert len(set(model.places(X))) == 1


def test_a_row_with_nothing_measured_has_no_pair_and_no_vote():
    model = RankedKNN(k=1).fit([[None], [0], [4]], [3, 1, 2])
    assert (model.preserved_.pairs, model.size_) == (1, 2)
    assert model.explain([[2]])[0].nearest == [1, 2]


def test_an_explanation_has_the_place_the_neighbours_and_the_tie():
    X = [[0, None], [2, None], [6, None]]
    model = RankedKNN(k=2, order="a,b,c", fill=[5, 0]).fit(X, "abc")
    assert model.explain([[None, 7]]) == [
        RankedExplanation(
            label="c",
            winners=["c", "b"],
            place=Fraction(5, 2),
            missing=[0],
            nearest=[2, 1],
            nearest_places=[3, 1],
            votes={"c": 1, "b": 1},
        )
    ]
    assert model.places([[float("nan"), None], [1, 1]]) == [2.5, 0.5]


def test_pairs_take_prices_and_labels():
    X, pairs = [[0], [1]], [(0, 1), (1, 0)]
    model = RankedKNN(k=1).fit_pairs(X, pairs, "ab", prices=[1, 3])
    assert (model.weights_, model.criterion_) == ([-1], 2)
    assert (model.classes_, model.predict(X)) == (["a", "b"], ["a", "b"])


def test_pairs_without_labels_give_places_only():
    model = RankedKNN().fit(Q, "1122").fit_pairs(RISING, [])
    assert model.places(RISING) == [0, 0, 0]
    with pytest.raises(InputError, match="learned no labels"):
        model.predict(RISING)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((RISING, [(0, 3)]), "pair 0 is (0, 3), not two rows from 0 to 2"),
        ((RISING, (0, 1)), "`pairs[0]` must be a list, not int"),
        ((RISING, [{0, 1}]), "`pairs[0]` must be a list, not set"),
        ((RISING, [(0, 1)] * 3), "there are 3 pairs of rows, and the limit is 2"),
        ((RISING, [], "ab"), "2 labels for 3 rows"),
        (([[], []], []), "the rows have no features"),
        (([], []), "there are no rows"),
    ],
)
def test_bad_pairs_are_named(arguments, message):
    with pytest.raises(InputError, match=re.escape(message)):
        RankedKNN(max_pairs=2).fit_pairs(*arguments)


@pytest.mark.needs("sklearn", "pandas")
def test_arrays_frames_and_scikit_learn():
    import numpy as np
    import pandas as pd
    from sklearn.model_selection import cross_val_score

    frame = pd.DataFrame({"a": [0, 2, np.nan]})
    model = RankedKNN(k=np.int64(1), order=np.array([9, 8, 7]), fill=np.array([4.0]))
    assert model.fit(frame, np.array([9, 8, 7])).places(frame) == [0, 1, 2]
    for pairs in np.array([[1, 0]]), pd.DataFrame({"j": [1], "k": [0]}):
        assert model.fit_pairs(frame, pairs, prices=np.ones(1)).weights_ == [-0.5]
    with pytest.raises(InputError, match="the columns are"):
        model.places(pd.DataFrame({"b": [0]}))

    iris = datasets.iris()
    model = RankedKNN(order="setosa,versicolor,virginica")
    assert cross_val_score(model, iris.X, iris.y, cv=3).mean() > 0.9
