import math
import pickle
from fractions import Fraction

import pytest

from reference import InputError, datasets
from reference.estimators.gamma import GammaClassifier

Q = [[0.1, 0.1], [0.2, 0.2], [0.8, 0.8], [0.9, 0.9]]
PAPER = {"levels": None, "stop": "min"}


@pytest.mark.parametrize(
    "y",
    [[7, 7, 8, 8], [-1, -1, 1, 1], [0, 0, 1, 1], [0.2, 0.2, 0.7, 0.7], list("aabb")],
)
def test_any_labels_and_nothing_survives_a_second_fit(y):
    model = GammaClassifier().fit([[5], [6]], [1, 2]).fit(Q, y)
    assert pickle.loads(pickle.dumps(model)).predict(Q) == y


@pytest.mark.parametrize(
    ("params", "winners"),
    [
        ({}, ["a", "b"]),  # each is 5 off in one feature, and 15 in the other
        ({"weights": (1, 2)}, ["b"]),
        ({"decimals": (0, 1)}, ["a"]),  # the first feature's 0.5 off is cut to 0
        ({"unknown_threshold": 2}, [None]),
    ],
)
def test_parameters_reach_the_method(params, winners):
    model = GammaClassifier(**PAPER | params).fit([[0.1, 0.1], [2.1, 2.1]], "ab")
    assert model.winners([[0.6, 1.6]]) == [winners]


def test_levels_make_near_values_match():
    # The query's first value is that of b by chance, and its others are near a's.
    X, query = [[0, 0, 0], [9.9, 9.9, 9.9]], [[9.9, 0.1, 0.2]]
    assert GammaClassifier(**PAPER).fit(X, "ab").predict(query) == ["b"]
    assert GammaClassifier(decimals=1).fit(X, "ab").predict(query) == ["b"]
    assert GammaClassifier().fit(X, "ab").predict(query) == ["a"]


def test_explain_and_the_fitted_stop():
    model = GammaClassifier(stop="max").fit([[0, 0], [0, 4]], "AB")
    (why,) = model.explain([[0, 3]])
    assert (model.rho_0_, model.rho_, why.label) == (0, 4, "B")
    assert [(r.theta, r.c["A"], r.c["B"]) for r in why.rounds] == [(0, 1, 1), (1, 1, 2)]


def test_extreme_cells():
    X = [[1e308, 5e-324], [-1e308, 0.123456789012345]]
    for levels in None, 11, "auto":
        assert GammaClassifier(levels=levels).fit(X, "ab").predict(X) == ["a", "b"]


@pytest.mark.parametrize(
    ("params", "X", "message"),
    [
        ({}, [], "there are no rows"),
        ({}, [[1], [math.nan]], "row 1, column 0: the value is missing"),
        (PAPER, [[Fraction(1, 3)], [1]], "set `decimals`"),
        ({"levels": "few"}, Q, "`levels` must be auto or a whole number"),
        ({"levels": math.nan}, Q, "`levels` must be a whole number"),
        ({"weights": [1, math.inf]}, Q, "`weights` must be a finite number"),
    ],
)
def test_refusals(params, X, message):
    with pytest.raises(InputError, match=message):
        GammaClassifier(**params).fit(X, "abab"[: len(X)])


@pytest.mark.needs("sklearn")
def test_in_a_grid_search_with_numpy_parameters():
    import numpy as np
    from sklearn.model_selection import GridSearchCV

    iris = datasets.iris()
    grid = {"levels": np.array([2, 11]), "weights": [np.ones(4, np.float32)]}
    search = GridSearchCV(GammaClassifier(), grid, cv=3, error_score="raise")
    assert search.fit(np.array(iris.X), iris.y).best_score_ > 0.8


@pytest.mark.parametrize(
    ("params", "label", "rho"), [({}, "b", None), (PAPER, "a", 10)]
)
def test_theta_grows_until_it_reaches_a_far_query(params, label, rho):
    model = GammaClassifier(**params).fit([[0], [1], [9], [10]], "aabb")
    (why,) = model.explain([[100]])
    assert (model.predict([[100]]), why.label, model.rho_) == ([label], label, rho)
    assert why.rounds[-1].theta == (rho or 90)


def test_a_few_whole_values_stay_apart_beside_a_far_one():
    X = [[1], [2], [1000]]
    assert GammaClassifier().fit(X, "abc").winners(X) == [["a"], ["b"], ["c"]]
    assert GammaClassifier(levels=11).fit(X, "abc").winners([[2]]) == [["a", "b"]]


def test_classes_that_never_part_keep_their_lead_over_a_larger_far_class():
    model = GammaClassifier().fit([[9]] * 5 + [[0]] * 3, "cccccabb")
    assert model.winners([[0]]) == [["b", "a"]]
    assert model.shares([[0]]) == [{"c": 0, "a": 0.5, "b": 0.5}]
