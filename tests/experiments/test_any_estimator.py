"""`validate` on estimators, steps and splits that are not ours."""

import pytest

from reference import InputError, InputWarning
from reference.datasets import hepatitis, iris
from reference.estimators import LernmatrixTau9
from reference.evaluation import leave_one_out, stratified_k_fold
from reference.experiments import Method, validate
from tests.errors import message_of

X, Y = [[0], [1], [8], [9]], "aabb"
SPLITS = leave_one_out(Y)


class Threshold:
    """It has no `get_params`, its `fit` gives nothing back, and it spoils its rows."""

    def __init__(self, at=5, answers="ab"):
        self.at, self.answers, self.fits = at, answers, 0

    def fit(self, X, y):
        self.fits += 1
        X[0].clear()

    def predict(self, X):
        assert self.fits == 1
        return [self.answers[x > self.at] for (x,) in X]


def test_fit_and_predict_are_enough_and_each_fold_has_a_fresh_copy():
    model = Threshold()
    assert (validate(model, X, Y, SPLITS).accuracy, model.fits) == (1, 0)


def test_answers_that_are_no_class_are_warned_of():
    with pytest.warns(InputWarning, match="answers 'c', which is no class"):
        validate(Threshold(answers="ac"), X, Y, SPLITS)


@pytest.mark.parametrize(
    ("model", "splits", "message"),
    [
        (Threshold, SPLITS, "such as Threshold(), not a class"),
        ("svm", SPLITS, "must have fit and predict"),
        (Threshold(at="5"), SPLITS, "Threshold.predict raised TypeError: '>' not"),
        (Threshold(answers=[[0], [1]]), SPLITS, "one label for each of 1 rows"),
        (Threshold(answers=[0, 1]), SPLITS, "answers 0, which is no class"),
        (Method(Threshold, [{"at": [5]}]), SPLITS, "must map each parameter"),
        (Threshold(), 5, "must list pairs"),
        (Threshold(), [], "no splits"),
        (Threshold(), [([0, 1], [4])], "from 0 to 3"),
        (Threshold(), [([True, False], [False, True])], "by its position"),
        (Method(Threshold, {"at": 5}), SPLITS, "must list values of at"),
    ],
)
def test_a_fault_is_named(model, splits, message):
    assert message in message_of(validate, model, X, Y, splits)


def test_a_search_sees_the_learning_rows_alone():
    # Only 5 parts the learning rows, and only 50 would get the tested row right.
    rows, labels = [[0], [1], [8], [9], [20]], "aabba"
    method = Method(Threshold, {"at": [50, 5, 6]}, folds=2)
    (fold,) = validate(method, rows, labels, [([0, 1, 2, 3], [4])]).folds
    assert (fold.params, fold.accuracy) == ({"at": 5}, 0)


def estimators():
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import SVC

    from reference.estimators.scikit import ScikitClassifier

    pipeline = make_pipeline(StandardScaler(), SVC())
    return (
        KNeighborsClassifier(),
        pipeline,
        ScikitClassifier(LernmatrixTau9()),
        LernmatrixTau9(),
    )


@pytest.mark.needs("sklearn", "imblearn", "pandas")
class TestScikitLearn:
    @pytest.mark.parametrize("which", range(4))
    def test_the_scores_by_fold_are_those_of_cross_validate(self, which):
        from imblearn.metrics import geometric_mean_score
        from sklearn.datasets import load_wine
        from sklearn.metrics import cohen_kappa_score, make_scorer
        from sklearn.model_selection import StratifiedKFold, cross_validate

        model, (X, y) = estimators()[which], load_wine(return_X_y=True, as_frame=True)
        scoring = {
            "accuracy": "accuracy",
            "balanced_accuracy": "balanced_accuracy",
            "f1": "f1_macro",
            "geometric_mean": make_scorer(geometric_mean_score),
            "kappa": make_scorer(cohen_kappa_score),
        }
        for cv in (
            stratified_k_fold(y),
            StratifiedKFold(4, shuffle=True, random_state=1),
        ):
            theirs = cross_validate(model, X, y, cv=cv, scoring=scoring)
            folds = validate(model, X, y, cv).folds
            for name in scoring:
                ours = [float(getattr(fold, name)) for fold in folds]
                assert ours == pytest.approx(theirs[f"test_{name}"].tolist(), abs=1e-12)

    def test_a_transformer_and_a_sampler_act_as_in_a_pipeline(self):
        from imblearn.over_sampling import SMOTE
        from imblearn.pipeline import make_pipeline
        from sklearn.impute import SimpleImputer
        from sklearn.model_selection import cross_val_score

        data, model = hepatitis(), estimators()[0]
        splits, imputer, sampler = (
            stratified_k_fold(data.y),
            SimpleImputer(),
            SMOTE(random_state=0),
        )
        ours = validate(
            model, data.X, data.y, splits, preprocessor=imputer, selector=sampler
        )
        rows = [[float("nan") if v is None else v for v in row] for row in data.X]
        theirs = cross_val_score(
            make_pipeline(imputer, sampler, model), rows, data.y, cv=splits
        )
        assert [float(fold.accuracy) for fold in ours.folds] == theirs.tolist()
        assert ours.selection.retention > 1

    def test_the_search_chooses_as_grid_search_does(self):
        from sklearn.model_selection import GridSearchCV
        from sklearn.neighbors import KNeighborsClassifier

        rows, y = [row[:2] for row in iris().X], iris().y
        grid, splits = {"n_neighbors": [1, 4, 9, 25]}, stratified_k_fold(y)
        result = validate(Method(KNeighborsClassifier, grid), rows, y, splits)
        for (L, _), fold in zip(splits, result.folds, strict=True):
            X_L, y_L = [rows[i] for i in L], [y[i] for i in L]
            search = GridSearchCV(
                KNeighborsClassifier(), grid, cv=stratified_k_fold(y_L, 3)
            )
            assert fold.params == search.fit(X_L, y_L).best_params_

    def test_a_frame_keeps_its_names_for_a_pipeline(self):
        from sklearn.compose import make_column_transformer
        from sklearn.datasets import load_wine
        from sklearn.pipeline import make_pipeline

        X, y = load_wine(return_X_y=True, as_frame=True)
        chosen = make_column_transformer(("passthrough", ["alcohol", "hue"]))
        model, splits = estimators()[0], stratified_k_fold(y)
        by_name = validate(make_pipeline(chosen, model), X, y, splits)
        assert by_name == validate(model, X[["alcohol", "hue"]], y, splits)

    def test_the_libraries_own_error_is_kept_as_the_cause(self):
        data = hepatitis()
        with pytest.raises(InputError, match=r"fit raised ValueError: .*NaN") as raised:
            validate(estimators()[0], data.X, data.y, stratified_k_fold(data.y))
        assert type(raised.value.__cause__) is ValueError
