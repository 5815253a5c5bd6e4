"""The six fuzzy min-max estimators, as users call them."""

import pickle
from decimal import Decimal
from fractions import Fraction

import pytest

from reference import InputError, datasets
from reference.estimators.fuzzy_min_max import (
    EFMNN,
    FMNN,
    KNEFMNN,
    Agglo2,
    AggloSM,
    BestBox,
    BoxExplanation,
    OnlineGFMM,
)
from reference.fuzzy_min_max.boxes import Box

GFMM = [OnlineGFMM, Agglo2, AggloSM]
SIMPSON = [FMNN, EFMNN, KNEFMNN]
all_six = pytest.mark.parametrize("estimator", GFMM + SIMPSON)
gfmm = pytest.mark.parametrize("estimator", GFMM)
incremental = pytest.mark.parametrize("estimator", [OnlineGFMM, *SIMPSON])
Q = [[0.1, 0.1], [0.2, 0.2], [0.8, 0.8], [0.9, 0.9]]


def in_unit_cube(X):
    ranges = [(min(column), max(column)) for column in zip(*X, strict=True)]
    return [
        [(x - low) / (high - low) for x, (low, high) in zip(row, ranges, strict=True)]
        for row in X
    ]


def test_defaults():
    shared = {"theta": 0.26, "gamma": 1, "scale": True}
    merging = {**shared, "sigma": 0.8, "measure": "shortest"}
    for estimator, params in {
        OnlineGFMM: {**shared, "theta_min": None, "phi": 0.9},
        Agglo2: merging,
        AggloSM: merging,
        FMNN: shared,
        EFMNN: shared,
        KNEFMNN: {**shared, "k": 5},
    }.items():
        assert estimator().get_params().items() >= params.items()


@all_six
def test_no_label_is_reserved_or_cast_and_no_state_survives(estimator):
    model = estimator()
    for y in (
        [1, 1, 2, 2],
        [7, 7, 8, 8],
        [-1, -1, 1, 1],
        [0, 0, 1, 1],
        [0.2, 0.2, 0.7, 0.7],
        list("aabb"),
    ):
        assert model.fit(Q, y).predict(Q) == y
        assert [B.label for B in model.boxes_] == model.classes_ == y[::2]
    assert pickle.loads(pickle.dumps(model)).explain(Q) == model.explain(Q)


@all_six
@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda E: E().fit(Q, "aabb").predict([[0.1]]), "wrong width"),
        (lambda E: E().fit(Q, "aabbb"), "5 labels for 4 rows"),
        (lambda E: E().fit([[0, 1], [0]], "ab"), "row 1: ragged"),
        (lambda E: E().fit([], []), "no rows"),
        (lambda E: E().predict(Q), "not fitted"),
        (lambda E: E().prune(Q, "aabb"), "not fitted"),
        (lambda E: E().fit(Q, "aabb").prune(Q, "aab"), "3 labels for 4 rows"),
        (lambda E: E(theta=-0.1).fit(Q, "aabb"), "`theta` must be at least 0"),
        (lambda E: E(theta=26).fit(Q, "aabb"), "`theta` must be at most 1"),
        (lambda E: E(gamma=-1).fit(Q, "aabb"), "`gamma` must be at least 0"),
        (lambda E: E(gamma=float("inf")).fit(Q, "aabb"), "`gamma` must be a finite"),
        (lambda E: E(gamma=(1, 2, 3)).fit(Q, "aabb"), "3 values for 2 features"),
        (lambda E: E(scale="no").fit(Q, "aabb"), "`scale` must be True or False"),
        (lambda E: E(max_rows=3).fit(Q, "aabb"), "4 rows, .* raise `max_rows`"),
        (lambda E: E().fit([[0], [float("inf")]], "ab"), "row 1, column 0: inf is not"),
        (lambda E: E().fit([[0, 1], [0, "x"]], "ab"), "row 1, column 1: 'x' is text"),
        (lambda E: E().fit([[0], [10**400]], "ab"), "row 1, column 0: .* of floats"),
        (lambda E: E().fit([[0], [(3, 2)]], "ab"), "row 1, .* crossed: 3 is above 2"),
        (lambda E: E().fit([[(1, 0)]], "a"), "crossed: 1 is above 0"),
        (lambda E: E().fit([[(1, 2, 3)]], "a"), "has 2 ends, and this has 3"),
        (lambda E: E().fit([[(1, None)]], "a"), "one end of the interval is missing"),
        (
            lambda E: E(scale=False).fit([[0], [14.2]], "ab"),
            r"row 1, column 0: 14.2 is outside \[0, 1\], which `scale=False`",
        ),
        (
            lambda E: E(scale=False).fit(Q, "aabb").predict([[0, 0], [0, -1]]),
            "row 1, column 1: -1 is outside",
        ),
    ],
)
def test_an_error_names_its_cause(estimator, use, message):
    with pytest.raises(InputError, match=message):
        use(estimator)


@pytest.mark.parametrize("estimator", SIMPSON)
def test_simpsons_family_takes_only_labelled_points(estimator):
    with pytest.raises(InputError, match="row 1: the label is missing"):
        estimator().fit(Q, ["a", None, "b", "b"])
    for cell, fault in (None, "a missing value"), ((0, 1), "an interval"):
        with pytest.raises(InputError, match=f"row 0, column 1: .* {fault}"):
            estimator().fit([[0, cell]], "a")
        with pytest.raises(InputError, match=f"row 1, column 0: .* {fault}"):
            estimator().fit(Q, "aabb").predict([[0, 0], [cell, 0]])


@all_six
def test_a_failed_fit_leaves_the_model_as_it_was(estimator):
    model = estimator().fit(Q, "aabb")
    before = model.explain(Q)
    with pytest.raises(InputError):
        model.set_params(theta=2).fit([[5], [6]], "xy")
    assert model.explain(Q) == before
    assert not hasattr(estimator(), "boxes_")


@all_six
def test_scaling_is_the_usual_min_max_map(estimator):
    iris = datasets.iris()
    by_hand = estimator(scale=False).fit(in_unit_cube(iris.X), iris.y)
    model = estimator().fit(iris.X, iris.y)
    assert model.boxes_ == by_hand.boxes_
    assert model.winners(iris.X) == by_hand.winners(in_unit_cube(iris.X))


def test_an_explanation_has_each_classs_best_box_in_the_users_units():
    X = [[10, 7, None], [20, 7, None], [40, 7, 1], [50, 7, 1]]
    (why,) = OnlineGFMM().fit(X, "aabb").explain([[35, 100, None]])
    b = BestBox(1, 0.875, [(40, 50), (7, 7), (1, 1)])
    a = BestBox(0, 0.625, [(10, 20), (7, 7), None])
    assert why == BoxExplanation("b", ["b"], {"b": b, "a": a})
    assert list(why.boxes) == ["b", "a"]


def test_a_row_beyond_the_learning_range_is_not_clamped():
    (why,) = OnlineGFMM().fit([[0], [4]], "ab").explain([[5]])
    assert [box.membership for box in why.boxes.values()] == [0.75, 0]


@pytest.mark.parametrize(("rule", "winners"), [("count", "ab"), ("manhattan", "ba")])
def test_a_tie_goes_to_more_rows_or_the_nearest_centre_and_stays_visible(rule, winners):
    model = OnlineGFMM(scale=False, tie_rule=rule).fit([[0], [0.25], [0.75]], "aab")
    assert model.winners([[0.5]]) == [list(winners)]
    assert model.explain([[0.5]])[0].boxes["a"] == BestBox(0, 0.75, [(0, 0.25)])


def test_the_rows_of_every_batch_count_in_a_tie():
    model = OnlineGFMM(scale=False).fit([[1], [1], [1]], "abb")
    assert model.partial_fit([[1], [0]], "aa").predict([[1]]) == ["a"]  # the earlier
    assert model.partial_fit([[1]], "b").predict([[1]]) == ["b"]


@gfmm
def test_intervals_missing_values_and_unlabelled_rows(estimator):
    X = [[(0, 10), 0], [20, None], [[70, 80], 8], [80, float("nan")]]
    model = estimator().fit(X, ["a", None, "b", "b"])
    assert model.boxes_ == [Box((0, 0), (0.25, 0), "a"), Box((0.875, 1), (1, 1), "b")]
    assert model.classes_ == ["a", "b"]
    (why,) = model.explain([[(10, 40), None]])
    assert [box.membership for box in why.boxes.values()] == [0.75, 0.25]


@gfmm
def test_with_no_labels_at_all_the_boxes_are_clusters(estimator):
    model = estimator().fit(Q, [None] * 4)
    assert (len(model.boxes_), model.predict(Q[:1])) == (2, [None])
    assert [why.boxes[None].index for why in model.explain(Q)] == [0, 0, 1, 1]


@pytest.mark.parametrize("kind", [Fraction, Decimal])
@pytest.mark.parametrize("scale", [True, False])
def test_exact_numbers_stay_exact(kind, scale):
    X = [[kind(text)] for text in ("0.3", "0.56", "0", "1")]
    model = OnlineGFMM(theta=kind("0.26"), scale=scale).fit(X, "aabb")
    assert model.boxes_[0] == Box((Fraction("0.3"),), (Fraction("0.56"),), "a")


@all_six
@pytest.mark.parametrize(
    "column",
    [[-1e308, 1e308], [0, 5e-324], [0.123456789012345, 1e308], [2**60, 2**60 + 1]],
)
def test_extreme_cells(estimator, column):
    X = [[x] for x in column]
    model = estimator().fit(X, "ab")
    assert model.predict(X) == ["a", "b"]
    assert model.explain(X)[1].boxes["b"].ranges == [pytest.approx((column[1],) * 2)]
    assert set(model.predict([[-1.7e308], [1.7e308], [5e-324]])) <= {"a", "b"}


@incremental
def test_partial_fit_in_pieces_is_one_fit(estimator):
    iris = datasets.iris()
    X, model = in_unit_cube(iris.X), estimator(scale=False)
    for start in range(0, 150, 40):
        model.partial_fit(X[start : start + 40], iris.y[start : start + 40])
        model.predict(X[:1])
    whole = estimator(scale=False).fit(X, iris.y)
    assert (model.boxes_, model.classes_) == (whole.boxes_, whole.classes_)
    assert model.winners(X) == whole.winners(X)


@incremental
def test_what_partial_fit_refuses_changes_nothing(estimator):
    with pytest.raises(InputError, match="partial_fit needs `scale=False`"):
        estimator().partial_fit(Q, "aabb")
    with pytest.raises(InputError, match="from the first fit on"):
        estimator().fit(Q, "aabb").set_params(scale=False).partial_fit(Q, "aabb")
    model = estimator(scale=False, max_rows=4).partial_fit(Q, "aabb")
    before = model.boxes_
    for X, y, message in [
        ([[0, 0], [0, 2]], "cc", "row 1, column 1: 2 is outside"),
        ([[0]], "c", "wrong width"),
        ([[0, 0]], "cc", "2 labels for 1 rows"),
        (Q[:3], "ccc", "5 rows and boxes"),
    ]:
        with pytest.raises(InputError, match=message):
            model.partial_fit(X, y)
    assert (model.boxes_, model.classes_) == (before, ["a", "b"])


def test_an_adaptive_theta():
    X, y = [[0.25], [0], [1]], "baa"
    assert OnlineGFMM(theta=1).fit(X, y).size_ == 2
    assert OnlineGFMM(theta=1, theta_min=0.1).fit(X, y).predict(X) == list(y)
    assert OnlineGFMM(theta=1, theta_min=0.1, phi=0).fit(X, y).size_ == 2
    for params, message in [
        ({"theta_min": 0.01, "max_passes": 30}, "31 possible passes"),
        ({"theta_min": 5e-324, "phi": 1 - 1e-16}, "raise `max_passes`"),
        ({"theta_min": 0}, "`theta_min` must be above 0"),
        ({"phi": 1}, "`phi` must be below 1"),
    ]:
        with pytest.raises(InputError, match=message):
            OnlineGFMM(**params).fit(X, y)
    with pytest.raises(InputError, match="theta_min=None"):
        OnlineGFMM(scale=False, theta_min=0.1).partial_fit(X, y)


@all_six
def test_pruning_is_in_the_users_units_and_may_drop_a_class(estimator):
    model = estimator().fit([[10], [30], [50]], "abc")
    assert model.prune([[12], [28], [55]], "aac") is model
    assert [B.label for B in model.boxes_] == ["a", "c"]
    assert list(model.explain([[28]])[0].boxes) == ["a", "c"]


@pytest.mark.needs("sklearn")
@all_six
def test_scikit_learn_stratifies_its_folds_and_raw_wine_is_scaled(estimator):
    from sklearn.datasets import load_iris, load_wine
    from sklearn.model_selection import cross_val_score

    assert cross_val_score(estimator(), *load_iris(return_X_y=True), cv=3).mean() > 0.8
    X, y = load_wine(return_X_y=True)
    assert len(estimator().fit(X, y).boxes_) < len(X)
    with pytest.raises(InputError, match=r"14\.23 is outside"):
        estimator(scale=False).fit(X, y)


@pytest.mark.needs("numpy", "pandas", "polars")
def test_arrays_and_data_frames():
    import numpy as np
    import pandas as pd
    import polars as pl

    expected = KNEFMNN(gamma=[1, 2]).fit(Q, "aabb").explain(Q)
    for X in np.array(Q), pd.DataFrame(Q), pl.DataFrame(Q, orient="row"):
        model = KNEFMNN(theta=np.float32(0.26), gamma=np.array([1, 2]), k=np.int64(5))
        assert model.fit(X, np.array(list("aabb"))).explain(X) == expected
    intervals = np.stack([np.array([[0], [3]]), np.array([[1], [4]])], axis=-1)
    assert OnlineGFMM().fit(intervals, "ab").boxes_[1] == Box((0.75,), (1,), "b")


@pytest.mark.parametrize("kind", [OnlineGFMM, Agglo2, AggloSM])
@pytest.mark.parametrize("gap", [None, (None, None)])
def test_a_row_with_nothing_measured_makes_no_box(kind, gap):
    model = kind().fit([[0, 0], [gap, gap], [1, None]], "abc")
    assert model.predict([[0.25, 0.25], [0.75, 1]]) == ["a", "c"]
    with pytest.raises(InputError, match="no learning row has a measured value"):
        kind().fit([[gap]], "a")


def test_partial_fit_leaves_out_a_row_with_nothing_measured_and_no_other():
    model = OnlineGFMM(scale=False).fit([[0, None], [None, 1]], "ab")
    assert model.partial_fit([[None, None]], "c").size_ == 2


def test_a_constant_feature_does_not_count_in_the_mean_size_of_a_box():
    # With it the mean side would be 0.2, which is within θ.
    model = FMNN(gamma=[5, 1]).fit([[7, 0], [7, 4], [7, 10]], "aab")
    assert [(B.v, B.w) for B in model.boxes_] == [((0, x), (0, x)) for x in (0, 0.4, 1)]
    assert model.explain([[9, 5]])[0].boxes["a"] == BestBox(1, 0.95, [(7, 7), (4, 4)])


def test_rules_are_in_the_users_units_and_names():
    model = OnlineGFMM().fit([[10.1, None], [20.1, None], [50.1, 3]], ["a", "a", "b"])
    assert str(model.rules(["cm", "kg"])).split("\n") == [
        "if cm is 10.1 to 20.1, then a",
        "if cm is 50.1 and kg is 3, then b",
    ]
    assert model.rules()[0].ranges == [pytest.approx((10.1, 20.1)), None]
    assert str(OnlineGFMM().fit([[1]], [None]).rules()) == "if x0 is 1, then no class"
    with pytest.raises(InputError, match="a name for each of 2 features"):
        model.rules(["cm"])
    with pytest.raises(InputError, match="not fitted"):
        OnlineGFMM().rules()


@pytest.mark.needs("pandas")
def test_rules_take_the_names_of_a_data_frame():
    import pandas

    model = OnlineGFMM().fit(pandas.DataFrame({"cm": [2]}), ["a"])
    assert str(model.rules()) == "if cm is 2, then a"
