"""All that docs/python.md claims of scikit-learn, beyond `check_estimator`."""

import pytest

from reference.datasets import iris
from reference.estimators import ENN, LernmatrixTau9, OnlineGFMM, Preprocessor
from reference.evaluation import stratified_k_fold

pytestmark = pytest.mark.needs("sklearn", "pandas", "imblearn")


def wrapped(model):
    from reference.estimators.scikit import ScikitClassifier

    return ScikitClassifier(model)


@pytest.mark.parametrize("first", [0, 1])
def test_the_auc_on_breast_cancer_whichever_class_comes_first(first):
    from sklearn.datasets import load_breast_cancer
    from sklearn.model_selection import cross_val_score

    X, y = load_breast_cancer(return_X_y=True)
    y = y if y[0] == first else 1 - y
    assert (
        cross_val_score(wrapped(OnlineGFMM()), X, y, scoring="roc_auc").mean() >= 0.97
    )


def test_a_bare_model_gives_no_auc_rather_than_a_reversed_one():
    from sklearn.metrics import get_scorer

    X, y = [[9], [8], [1], [0]], [1, 1, 0, 0]
    with pytest.raises(AttributeError, match="predict_proba"):
        get_scorer("roc_auc")(OnlineGFMM().fit(X, y), X, y)


def test_a_tie_is_tipped_to_the_predicted_class():
    model = wrapped(LernmatrixTau9()).fit([[0], [2]], ["z", "a"])
    ((a, z),) = model.predict_proba([[1]])
    assert (model.predict([[1]]).tolist(), 0 < z - a < 1e-8) == (["z"], True)


def test_a_wrapped_preprocessor_takes_some_columns_and_gives_a_frame():
    import pandas as pd
    from sklearn.compose import ColumnTransformer

    from reference.estimators.scikit import ScikitTransformer

    X = pd.DataFrame(
        {"u": [1, None, 3], "sex": list("FMM"), "v": [7, 8, 9]}, index=[5, 3, 4]
    )
    step = ScikitTransformer(Preprocessor())
    columns = ColumnTransformer([("p", step, ["u", "sex"])], remainder="passthrough")
    expected = [[1, 1, 0, 7], [2, 0, 1, 8], [3, 0, 1, 9]]
    assert columns.fit_transform(X).tolist() == expected
    frame = columns.set_output(transform="pandas").fit_transform(X)
    assert list(frame) == ["p__u", "p__sex=F", "p__sex=M", "remainder__v"]
    assert (frame.to_numpy().tolist(), list(frame.index)) == (expected, [5, 3, 4])


@pytest.mark.parametrize("library", ["sklearn", "imblearn"])
def test_a_pipeline_scores_alike_under_metadata_routing(library):
    from importlib import import_module

    from sklearn import config_context
    from sklearn.model_selection import cross_val_score

    steps = [Preprocessor(), *[ENN()] * (library == "imblearn"), LernmatrixTau9()]
    pipeline = import_module(f"{library}.pipeline").make_pipeline(*steps)
    plain = cross_val_score(pipeline, iris().X, iris().y, error_score="raise")
    with config_context(enable_metadata_routing=True):
        routed = cross_val_score(pipeline, iris().X, iris().y, error_score="raise")
    assert routed.tolist() == plain.tolist()


def test_our_splits_serve_as_cv():
    from sklearn.model_selection import cross_val_predict, learning_curve

    X, y = iris().X, iris().y
    splits = stratified_k_fold(y)
    assert len(cross_val_predict(LernmatrixTau9(), X, y, cv=splits)) == 150
    assert learning_curve(LernmatrixTau9(), X, y, cv=splits)[0][-1] == 120
