"""A paper's own model, given as the user's, must get the paper's own column."""

import json

import pytest

from reference.estimators import GammaClassifier, LernmatrixTau9, RankedKNN
from reference.experiments import Method, fuzzy_min_max
from reference.experiments.fuzzy_min_max.networks import NETWORKS, THETAS
from reference.experiments.gamma.scores import score
from reference.experiments.lernmatrix.scores import tau9_score
from reference.experiments.ranked import reproduce

pytestmark = pytest.mark.data


def test_lernmatrix(data_folder):
    found = tau9_score(data_folder, "ecoli3", models={"mine": LernmatrixTau9()})
    assert found.models["mine"].score == found.measured


def test_gamma(data_folder):
    found = score(
        data_folder, "iris", models={"mine": GammaClassifier(levels=None, stop="min")}
    )
    assert found.models["mine"].score == found.cells["Gamma"].accuracy


def test_ranked(data_folder):
    models = {
        "mine": RankedKNN(k=15, fill=0, tie_rule="first"),
        "whole rows": LernmatrixTau9(),
    }
    (found,) = reproduce(data_folder, datasets=["hepatitis"], models=models).datasets
    assert found.models["mine"].score == found.scores[0].accuracy
    assert "missing" in found.models["whole rows"].error


def test_fuzzy_min_max(data_folder, tmp_path):
    mine = Method(NETWORKS["online"].make, {"theta": THETAS})
    report = fuzzy_min_max.reproduce(
        data_folder,
        datasets=["iris"],
        experiments=["networks"],
        models={"mine": mine},
        results=tmp_path / "results.csv",
    )
    (networks,) = report.results["networks"]
    assert report.models["iris"]["mine"].score == networks.outcomes["online"].error

    from reference.experiments.recorded import read_recorded

    recorded = read_recorded(tmp_path / "results.csv", where=["experiment=networks"])
    assert recorded.scores["iris"]["FMNN"].mean == networks.outcomes["FMNN"].error
    assert not recorded.higher_is_better


@pytest.mark.needs("sklearn")
def test_the_command_gives_a_column_and_says_why_one_failed(capsys):
    from reference.cli import main

    command = [
        "reproduce",
        "ranked",
        "--datasets",
        "hepatitis",
        "--model",
        "sklearn.svm:SVC",
    ]
    assert main(command) == 0
    assert (
        "SVC failed on hepatitis: SVC.fit raised ValueError" in capsys.readouterr().out
    )
    assert main([*command, "--impute", "--json"]) == 0
    (found,) = json.loads(capsys.readouterr().out)["datasets"]
    assert found["models"]["SVC"]["error"] is None
