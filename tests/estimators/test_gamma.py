import math
import pickle
import warnings
from fractions import Fraction

import pytest

from reference import InputError, InputWarning, datasets
from reference.estimators.gamma import GammaClassifier

Q = [[0.1, 0.1], [0.2, 0.2], [0.8, 0.8], [0.9, 0.9]]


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
    model = GammaClassifier(**params).fit([[0.1, 0.1], [2.1, 2.1]], "ab")
    assert model.winners([[0.6, 1.6]]) == [winners]


def test_levels_make_near_values_match():
    # The query's first value is that of b by chance, and its others are near a's.
    X, query = [[0, 0, 0], [9.9, 9.9, 9.9]], [[9.9, 0.1, 0.2]]
    assert GammaClassifier().fit(X, "ab").predict(query) == ["b"]
    assert GammaClassifier(levels=11).fit(X, "ab").predict(query) == ["a"]


def test_explain_and_the_fitted_stop():
    model = GammaClassifier(stop="max").fit([[0, 0], [0, 4]], "AB")
    (why,) = model.explain([[0, 3]])
    assert (model.rho_0_, model.rho_, why.label) == (0, 4, "B")
    assert [(r.theta, r.c["A"], r.c["B"]) for r in why.rounds] == [(0, 1, 1), (1, 1, 2)]


@pytest.mark.filterwarnings("ignore::reference.InputWarning")
def test_extreme_cells():
    X = [[1e308, 5e-324], [-1e308, 0.123456789012345]]
    for levels in None, 11:
        assert GammaClassifier(levels=levels).fit(X, "ab").predict(X) == ["a", "b"]


@pytest.mark.parametrize(
    ("params", "X", "message"),
    [
        ({}, [], "there are no rows"),
        ({}, [[1], [math.nan]], "row 1, column 0: the value is missing"),
        ({}, [[Fraction(1, 3)], [1]], "set `decimals`"),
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


def test_a_feature_that_stops_theta_early_is_warned_of():
    X, y = [[x, x % 2] for x in range(0, 90, 3)], "a" * 15 + "b" * 15
    with pytest.warns(InputWarning, match="column 1: .* narrower .* `stop='max'`"):
        GammaClassifier().fit(X, y)
    with warnings.catch_warnings(action="error"):
        GammaClassifier(stop="max").fit(X, y)
        GammaClassifier().fit([[x, x] for x, _ in X], y)


def test_measurements_get_the_advice_on_levels():
    with pytest.warns(InputWarning, match="try `levels=11`"):
        GammaClassifier().fit([[k / 10] for k in range(51)], "ab" * 25 + "a")
