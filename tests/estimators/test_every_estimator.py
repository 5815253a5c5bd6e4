"""What holds for every classifier and selector, alone and in scikit-learn's tools."""

import pickle
import subprocess
import sys

import pytest

from reference import InputError, estimators
from reference.cli.models import SELECTORS
from reference.datasets import iris
from reference.traces.methods import MODELS

# Bits, so that the original Lernmatrix can take part.
BITS = [[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]]
TAKE_MISSING = {"gfmm-online", "agglo-2", "agglo-sm", "ranked", "iol-gfmm", "eiol-gfmm"}
each_model = pytest.mark.parametrize("name", MODELS)
each_selector = pytest.mark.parametrize("name", SELECTORS)
each_of_numbers = pytest.mark.parametrize(
    "name", [name for name in MODELS if name != "lernmatrix-original"]
)


def make(name, order=None):
    params = {"k": 1, "order": order} if name == "ranked" else {}
    return MODELS[name].estimator(**params)


def make_selector(name):
    return SELECTORS[name](dissimilarity="euclidean")


@each_model
@pytest.mark.parametrize(
    "y",
    [[-1, -1, 1, 1], [0, 0, 1, 1], [0.2, 0.2, 0.7, 0.7], list("bbaa"), [(), (), 1, 1]],
)
def test_any_label_comes_back_and_a_second_fit_forgets_the_first(name, y):
    model = make(name, [7, 8, 9, *y[::2]]).fit([[0], [1], [1]], [7, 8, 9]).fit(BITS, y)
    assert (model.predict(BITS), model.classes_) == (y, [y[0], y[2]])
    assert model.score(BITS, [y[0]] * 4) == 0.5
    assert [why.label for why in model.explain(BITS)] == y


@each_model
def test_a_failed_fit_loses_nothing_and_a_model_pickles(name):
    model = make(name).fit(BITS, "1122")
    with pytest.raises(InputError):
        model.fit([[1], ["one"]], "34")
    assert pickle.loads(pickle.dumps(model)).predict(BITS) == list("1122")


@pytest.mark.parametrize("name", [*MODELS, *SELECTORS])
@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([], [], "no rows"),
        ([[], []], "12", "no features"),
        ([1, 0], "12", "row 0: 1 is not a row"),
        ("data.csv", "12", "sequence of rows"),
        ([[1, 0], [1]], "12", "row 1: ragged"),
        ([[1], ["0"]], "12", "row 1, column 0: '0' is text"),
        ([[1], [float("inf")]], "12", "row 1, column 0: inf is not a finite"),
        (BITS, "11222", "5 labels for 4 rows"),
        ([[1], [0]], [[1], [2]], "row 0.*not hashable"),
        ([[1], [0]], None, "y must be"),
    ],
)
def test_bad_learning_data_is_named(name, X, y, message):
    with pytest.raises(InputError, match=message):
        (make(name) if name in MODELS else SELECTORS[name]()).fit(X, y)


@each_model
@pytest.mark.parametrize("missing", [None, float("nan")])
def test_a_missing_value_is_taken_or_named(name, missing):
    holed = [[1, 1, 0, missing], *BITS[1:]]
    if name in TAKE_MISSING:
        assert make(name).fit(holed, "1122").predict(holed) == list("1122")
        return
    with pytest.raises(InputError, match=r"row 0, column 3: .*missing"):
        make(name).fit(holed, "1122")
    with pytest.raises(InputError, match=r"row 0, column 3: .*missing"):
        make(name).fit(BITS, "1122").predict(holed)


@each_model
def test_bad_queries_are_named(name):
    with pytest.raises(InputError, match="not fitted"):
        make(name).predict(BITS)
    model = make(name).fit(BITS, "1122")
    with pytest.raises(InputError, match="no rows"):
        model.predict([])
    with pytest.raises(InputError, match="row 0: wrong width"):
        model.predict([[1]])


@pytest.mark.needs("numpy", "pandas", "polars")
@each_model
def test_arrays_and_frames_are_read_by_rows(name):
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
        assert make(name).fit(X, y).predict(X) == [5, 5, 6, 6]
    with pytest.raises(InputError, match="the columns are"):
        make(name).fit(frame, "1122").predict(frame[names[::-1]])


def test_importing_the_estimators_loads_no_third_party_module():
    code = (
        "import sys; before = set(sys.modules); import reference.estimators; "
        "new = {name.partition('.')[0] for name in set(sys.modules) - before}; "
        "print(new - sys.stdlib_module_names)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert loaded.strip() == "{'reference'}"


@pytest.mark.needs("sklearn")
@each_of_numbers
def test_scikit_learn_sees_a_classifier_and_stratifies(name):
    from sklearn.model_selection import cross_val_score

    # Iris is sorted by class, so three unstratified folds would score 0.
    model = make(name, order="setosa,versicolor,virginica")
    assert cross_val_score(model, iris().X, iris().y, cv=3).mean() > 0.8


@pytest.mark.needs("sklearn")
@each_model
def test_a_grid_search_over_a_pipeline_with_a_binary_score(name):
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import Binarizer

    pipeline = Pipeline([("bits", Binarizer()), ("model", make(name))])
    grid = {f"model__{k}": [v] for k, v in make(name).get_params().items()}
    grid["bits__threshold"] = [9, 0.5]  # the first leaves nothing but zeros
    search = GridSearchCV(pipeline, grid, scoring="f1", cv=2, error_score="raise")
    search.fit(BITS * 2, [0, 0, 1, 1] * 2)
    assert (search.best_params_["bits__threshold"], search.best_score_) == (0.5, 1)


@pytest.mark.needs("imblearn")
@each_selector
def test_a_selector_clones_pickles_and_works_in_a_pipeline(name):
    from imblearn.pipeline import make_pipeline
    from sklearn.model_selection import cross_val_score

    pipeline = make_pipeline(make_selector(name), estimators.LernmatrixTau9())
    pipeline = pickle.loads(pickle.dumps(pipeline))
    assert cross_val_score(pipeline, iris().X[::2], iris().y[::2], cv=3).mean() > 0.8


# The checks that a model cannot meet, with the reasons.
WORDS_FOR_LABELS = "its labels are words, which RankedKNN takes only with an `order`"
A_VOTE = "it wants the largest share to win, and an ensemble's vote need not pick that"
EXPECTED_FAILURES = {
    "ranked": {"check_classifiers_classes": WORDS_FOR_LABELS},
    "random-hyperboxes": {"check_classifiers_train": A_VOTE},
}


@pytest.mark.needs("sklearn")
@pytest.mark.filterwarnings("ignore::reference.InputWarning")
@each_of_numbers
def test_the_wrapper_passes_scikit_learns_checks(name):
    from sklearn.utils.estimator_checks import check_estimator

    from reference.estimators.scikit import ScikitClassifier

    results = check_estimator(
        ScikitClassifier(MODELS[name].estimator()), on_skip=None, on_fail=None
    )
    failed = {
        r["check_name"]: r["exception"] for r in results if r["status"] == "failed"
    }
    assert failed.keys() == EXPECTED_FAILURES.get(name, {}).keys(), failed
    assert sum(r["status"] == "passed" for r in results) > 40


@pytest.mark.needs("sklearn")
def test_the_wrapper_gives_arrays_and_reaches_the_models_parameters():
    from reference.estimators.scikit import ScikitClassifier

    wrapper = ScikitClassifier(estimators.Lernmatrix()).fit(BITS, list("bbaa"))
    assert wrapper.classes_.tolist() == ["a", "b"]
    assert wrapper.predict(BITS).tolist() == list("bbaa")
    wrapper = ScikitClassifier(estimators.OnlineGFMM()).set_params(model__theta=1)
    assert len(wrapper.fit(BITS, list("bbaa")).model_.boxes_) == 2


@each_model
def test_an_explanation_prints_as_one_short_line_that_opens_with_its_label(name):
    (why,) = make(name, order="a,b").fit(BITS, "aabb").explain(BITS[:1])
    assert str(why).startswith("<a: ")
    assert len(str(why)) < 88
    assert "Fraction" not in str(why)


@each_selector
def test_a_selector_explains_the_selection_that_it_makes(name):
    X, y = iris().X[40:110:3], iris().y[40:110:3]
    selector = make_selector(name)
    explanations = selector.explain(X, y)
    assert not hasattr(selector, "sample_indices_")
    assert [(why.row, why.label) for why in explanations] == list(enumerate(y))
    kept = [why.row for why in explanations if why.kept]
    assert kept == selector.fit(X, y).sample_indices_
