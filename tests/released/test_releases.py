"""The files that a release stored keep opening."""

import base64
import json
import pickle
from pathlib import Path

import pytest

from reference.cli import main
from reference.estimators import OnlineGFMM
from reference.oracle import check, read_vectors
from tests.released.estimators import X, Y, answers

HERE = Path(__file__).parent


def recorded(name):
    """Each entry of the files of this name, with its release's folder and its key."""
    for path in sorted(HERE.glob(f"*/{name}.json")):
        for key, entry in json.loads(path.read_text()).items():
            marks = [pytest.mark.needs("sklearn")] if key.startswith("Scikit") else []
            test_id = f"{path.parent.name}-{key}"
            yield pytest.param(path.parent, key, entry, id=test_id, marks=marks)


def test_both_releases_are_recorded():
    folders = {path.parent.name for path in HERE.glob("*/pickles.json")}
    assert folders >= {"3a4c221", "1235e74"}


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize(("folder", "name", "saved"), list(recorded("pickles")))
def test_a_pickle_made_before_or_after_a_prediction_answers_the_same(
    folder, name, saved, moment
):
    estimator = pickle.loads(base64.b64decode(saved[moment]))
    assert repr(estimator).startswith(name)  # which reads every parameter
    assert answers(estimator) == saved["answers"]
    assert answers(pickle.loads(pickle.dumps(estimator))) == saved["answers"]


@pytest.mark.parametrize(("folder", "name", "printed"), list(recorded("compared")))
def test_a_results_file_gives_the_same_tests(folder, name, printed, capsys):
    assert main(["compare", "--json", str(folder / name)]) == 0
    assert json.loads(capsys.readouterr().out) == printed


def test_vectors_open_whole_and_still_hold():
    path = HERE / "1235e74" / "vectors.json"
    saved = json.loads(path.read_text())
    cases = read_vectors(path, "gfmm-online")
    assert saved["format_version"] == 2
    assert cases == [vector["case"] for vector in saved["cases"]]
    assert check("gfmm-online", OnlineGFMM, cases=cases).same == len(cases)


def test_an_old_pickle_keeps_the_answers_that_a_new_default_would_change():
    saved = json.loads((HERE / "1235e74" / "pickles.json").read_text())
    model = pickle.loads(base64.b64decode(saved["LernmatrixTau9"]["before"]))
    # The rows (2.5, 2) and (3, 2) differ in class, and 2.79 is cut to 2.7.
    assert model.predict([[2.79, 2]]) == [0]
    assert type(model)().fit(X, Y).predict([[2.79, 2]]) == [1]
