"""The paper's tables."""

import json
import sys
from dataclasses import astuple
from fractions import Fraction

import pytest

from reference import InputError
from reference.cli import main
from reference.estimators import LernmatrixTau9
from reference.evaluation import balanced_accuracy, friedman
from reference.experiments import lernmatrix
from reference.experiments.lernmatrix import keel, printed, rankings, scores
from tests.lernmatrix.test_classifier import assert_forms_agree

# Measured on KEEL's folds by a separately written program.
INDEPENDENT_TABLE_3 = {
    "ecoli-0_vs_1": 0.9661,
    "ecoli-0-1-3-7_vs_2-6": 0.8409,
    "ecoli1": 0.8200,
    "ecoli2": 0.8862,
    "ecoli3": 0.7718,
    "iris0": 1.0000,
    "new-thyroid1": 0.9972,
    "new-thyroid2": 1.0000,
    "shuttle-c2-vs-c4": 1.0000,
    "vehicle0": 0.9367,
    "vehicle2": 0.9535,
    "vowel0": 1.0000,
    "wisconsin": 0.9659,
    "yeast1": 0.6591,
    "yeast-1_vs_7": 0.6314,
    "yeast-1-2-8-9_vs_7": 0.5563,
    "yeast-1-4-5-8_vs_7": 0.5675,
    "yeast-2_vs_4": 0.8410,
    "yeast-2_vs_8": 0.7685,
    "yeast4": 0.6748,
}


@pytest.fixture(scope="module")
def report(data_folder):
    return lernmatrix.reproduce(data_folder)


def test_tables_4_to_6_follow_from_table_3_to_every_printed_digit():
    table = rankings.PRINTED_SCORES
    for standing in rankings.first_places(table) + rankings.mean_ranks(table):
        assert float(standing.measured) == standing.published
    for row in rankings.post_hoc(table):
        assert tuple(round(v, 6) for v in astuple(row.measured)) == astuple(
            row.published
        )
    assert friedman(table).statistic == Fraction(1217, 60)
    assert round(friedman(table).p, 6) == printed.FRIEDMAN_P
    assert round(friedman(table, tie_correction=True).p, 6) == 0.002064


@pytest.mark.data
def test_table_1(report):
    assert (report.table1.measured, report.table1.ties) == (Fraction(129, 160), 2)
    assert not report.table1.differs


@pytest.mark.data
def test_table_2(report):
    differing = [(r.dataset, r.measured.features) for r in report.table2 if r.differs]
    assert differing == [("yeast-1_vs_7", 7)]


@pytest.mark.data
def test_table_3(report):
    measured = {s.dataset: round(float(s.measured), 4) for s in report.table3}
    assert measured == INDEPENDENT_TABLE_3
    differing = [s.dataset for s in report.table3 if s.differs]
    assert differing == ["yeast1", "yeast-1-2-8-9_vs_7", "yeast-1-4-5-8_vs_7", "yeast4"]
    assert sum(s.ties for s in report.table3) == 0


@pytest.mark.data
def test_pooling_the_folds_would_miss_the_printed_value(data_folder):
    truth, predicted = [], []
    for L, T in keel.partitions(data_folder, "ecoli-0-1-3-7_vs_2-6"):
        truth += T.y
        predicted += LernmatrixTau9().fit(L.X, L.y).predict(T.X)
    assert round(float(balanced_accuracy(truth, predicted)), 2) == 0.85


@pytest.mark.data
def test_the_literal_form_and_the_shortcut_agree_on_all_of_iris0(data_folder):
    folds = keel.partitions(data_folder, "iris0")
    assert sum(len(T.X) for _, T in folds) == 150
    for L, T in folds:
        assert_forms_agree(L.X, L.y, T.X)


@pytest.mark.data
def test_the_command_gives_the_same_table_in_two_processes(data_folder, report, capsys):
    assert main(["reproduce", "lernmatrix", "--jobs", "2", "--json"]) == 0
    table3 = json.loads(capsys.readouterr().out)["table3"]
    assert [(s["dataset"], s["published"], s["measured"]) for s in table3] == [
        (s.dataset, s.published, float(s.measured)) for s in report.table3
    ]


@pytest.mark.data
def test_the_command_prints_measured_beside_printed(data_folder, capsys):
    assert main(["reproduce", "lernmatrix", "--data", str(data_folder)]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "129/160 = 0.80625" in text
    assert "wisconsin 0.97 0.9659 yeast1 0.65 0.6591 differs" in text
    assert "Printed figures, from WEKA" in text
    assert "p = 0.004989 (printed 0.004989)" in text


@pytest.mark.data
@pytest.mark.needs("sklearn")
def test_the_baselines_are_measured_for_all_seven_rivals(data_folder):
    # Setosa is far from the other irises: no rival scores under 0.99 in the paper.
    measured = scores.tau9_score(data_folder, "iris0", True).measured_baselines
    assert list(measured) == list(printed.METHODS[:-1])
    assert min(measured.values()) >= 0.99


def test_without_scikit_learn_the_baselines_name_their_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    with pytest.raises(InputError, match="'scikit' extra"):
        lernmatrix.reproduce(baselines=True)
