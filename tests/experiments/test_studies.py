from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial

import pytest

from reference import InputWarning
from reference.datasets import hepatitis, iris
from reference.estimators import ENN, LernmatrixTau9, OnlineGFMM, Preprocessor
from reference.evaluation import leave_one_out, stratified_k_fold
from reference.experiments import Method, Score, study, validate
from tests.errors import message_of
from tests.experiments.test_any_estimator import Threshold

LINE = [[0], [1], [2], [7], [8], [9]], "aaabbb"
THIRDS = partial(stratified_k_fold, folds=3, seed=None)


def test_a_cell_has_the_mean_and_the_sample_deviation_of_its_folds():
    # The folds test 0 and 7, 1 and 8, 2 and 9. Only 7 is on the wrong side.
    result = study({"mine": Threshold(7.5)}, {"line": LINE}, THIRDS)
    cell = result.cells["line"]["mine"]
    assert [fold.accuracy for fold in cell.folds] == [0.5, 1, 1]
    assert cell.scores["accuracy"] == Score(Fraction(5, 6), pytest.approx(12**-0.5))
    assert (result.table(), result.table("size")) == ([[Fraction(5, 6)]], [[None]])
    assert repr(result).split() == ["accuracy", "mine", "line", "0.8333"]


def test_folds_of_one_row_are_measured_together():
    result = study({"mine": Threshold(7.5)}, {"line": LINE}, leave_one_out)
    assert result.cells["line"]["mine"].scores["kappa"] == Score(Fraction(2, 3), None)


def test_the_folds_are_those_of_validate():
    data, model = iris(), Method(OnlineGFMM, {"theta": [0.3, 0.9]})
    alone = validate(model, data.X, data.y, stratified_k_fold(data.y))
    assert study({"m": model}, [data.path]).cells["iris"]["m"].folds == alone.folds


def test_a_model_that_fails_on_one_set_leaves_the_rest():
    with pytest.warns(InputWarning, match="LM failed on hepatitis: row .* missing"):
        result = study({"LM": LernmatrixTau9()}, [hepatitis(), iris()])
    assert [mean is None for (mean,) in result.table()] == [True, False]


def test_a_files_nominal_numerals_are_coded(write):
    path = write(
        "@relation r\n@attribute k {1,2,3}\n@attribute c {a,b}\n@data\n"
        + "1,a\n2,b\n3,a\n" * 3
    )

    class Width:
        def fit(self, X, y):
            self.size_ = len(X[0])

        def predict(self, X):
            return ["a"] * len(X)

    result = study({"m": Width()}, [path], THIRDS, preprocessor=Preprocessor())
    assert result.table("size") == [[3]]


@pytest.mark.parametrize(
    "change",
    [
        {"models": {"m": Threshold(6)}},
        {"models": {"m": Method(Threshold, {"at": [5]}, folds=2)}},
        {"datasets": {"line": (LINE[0], "aabbba")}},
        {"datasets": {"line": ([[0.5], *LINE[0][1:]], LINE[1])}},
        {"splits": partial(stratified_k_fold, folds=3, seed=1)},
        {"preprocessor": Preprocessor(min_max=True)},
        {"selector": ENN(k=1)},
    ],
)
def test_a_kept_fold_serves_only_the_same_data_splits_and_parameters(tmp_path, change):
    same = {"models": {"m": Threshold()}, "datasets": {"line": LINE}, "splits": THIRDS}
    kept = partial(study, results=tmp_path / "results.csv")
    first, again, other = kept(**same), kept(**same), kept(**same | change)
    assert (first.run, again.run, other.run) == (3, 0, 3)
    assert (again, other) == (first, study(**same | change))


def test_a_file_cut_at_any_byte_gives_the_same_study(tmp_path):
    path, models = tmp_path / "results.csv", {"=m\n1": Threshold(7.5)}
    run = partial(study, models, {"line": LINE}, THIRDS, results=path)
    whole, content = run(), path.read_bytes()
    assert b",=m" not in content
    for end in range(content.index(b"\n"), len(content), 3):
        path.write_bytes(content[:end])
        assert run() == whole


@pytest.mark.parametrize(
    ("models", "datasets", "message"),
    [
        ([Threshold()], {"line": LINE}, "must map a name to each model"),
        ({"m": Threshold()}, [LINE], "give each pair (X, y) a name"),
        ({"m": Threshold()}, {}, "no data sets"),
        ({"m": Threshold()}, {"two": ([[0], [1]], "ab")}, "two: 2 rows are too few"),
        (
            {"m": Threshold(), "m ": Threshold()},
            {"line": LINE},
            "2 models have the name",
        ),
    ],
)
def test_a_study_that_cannot_start_says_why(models, datasets, message):
    assert message in message_of(study, models, datasets)


@pytest.mark.needs("distributed", "sklearn")
def test_a_dask_cluster_gives_the_same_study(tmp_path):
    from distributed import Client, LocalCluster
    from sklearn.svm import SVC

    models = {"SVM": Method(SVC, {"C": [0.1, 1]}), "GFMM": OnlineGFMM()}
    run = partial(study, models, [iris(), hepatitis()], preprocessor=Preprocessor())
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster,
        Client(cluster) as client,
    ):
        spread = run(executor=client.get_executor(), results=tmp_path / "results.csv")
    assert (spread, spread.run) == (run(), 20)


class Remembering:
    """It keeps every row that it has ever learned, and answers "b" for any other."""

    def __init__(self):
        self.known = {}

    def fit(self, X, y):
        self.known |= {row[0]: label for row, label in zip(X, y, strict=True)}

    def predict(self, X):
        return [self.known.get(row[0], "b") for row in X]


class Holding:
    def __init__(self, part=None, answer=None):
        self.part, self.answer = part, answer

    def fit(self, X, y):
        if self.answer == "fail":
            raise ValueError("too few rows")
        if self.part:
            self.part.fit(X, y)

    def predict(self, X):
        return self.part.predict(X) if self.part else [self.answer] * len(X)


DISTINCT = {"d": ([[k] for k in range(30)], ["ant", "b"] * 15)}


@pytest.mark.parametrize("threads", [False, True])
def test_an_estimator_in_a_grid_never_keeps_a_tested_row(threads):
    """No tested row was learned, so each is answered "b", and half of them are."""
    method = Method(Holding, {"part": [Remembering(), Remembering()]})
    with ThreadPoolExecutor(2) as pool:
        result = study({"m": method}, DISTINCT, executor=pool if threads else None)
    assert result.table() == [[0.5]]


def test_a_string_in_a_grid_is_one_value():
    result = study({"m": Method(Holding, {"answer": "ant"})}, DISTINCT)
    assert result.cells["d"]["m"].folds[0].params == {"answer": "ant"}


def test_a_search_passes_over_a_setting_that_fails():
    with pytest.warns(InputWarning, match="passed over.*fail.*too few rows"):
        result = study({"m": Method(Holding, {"answer": ["fail", "b"]})}, DISTINCT)
    assert result.table() == [[0.5]]


@pytest.mark.needs("sklearn")
def test_an_unseeded_model_and_a_partial_splitter_give_scikit_learns_score():
    from sklearn.datasets import load_iris
    from sklearn.model_selection import ShuffleSplit, cross_val_score
    from sklearn.tree import DecisionTreeClassifier as Tree

    X, y = load_iris(return_X_y=True)
    splitter = ShuffleSplit(3, train_size=0.1, test_size=0.1, random_state=3)
    peer = cross_val_score(Tree(max_features=1, random_state=0), X, y, cv=splitter)
    ours = study({"m": Tree(max_features=1)}, {"d": (X, y)}, splitter)
    assert ours.table() == [[pytest.approx(peer.mean())]]
