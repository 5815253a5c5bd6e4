"""What a terminal sees during one long call."""

import threading

import pytest

from reference.cli import waiting
from reference.datasets import iris
from reference.estimators import ENN, GammaClassifier, GeneticSelector
from reference.estimators.progress import tallied
from reference.gamma.shortcuts import classifier, editing

IRIS = iris().path
PREDICT = ["predict", IRIS, IRIS, "--model", "gamma", "--set", "levels=5"]


@pytest.mark.parametrize(
    ("arguments", "module", "slow", "work", "count"),
    [
        (
            ["select", IRIS, "--method", "enn"],
            editing,
            "vote",
            "selecting",
            "0/150 rows",
        ),
        ([*PREDICT, "--select", "enn"], editing, "vote", "selecting", "0/150 rows"),
        (PREDICT, classifier, "learn", "learning", " s"),
        (PREDICT, classifier, "winners", "classifying", "0/150 rows"),
    ],
)
def test_a_long_step_is_reported(
    arguments, module, slow, work, count, run, monkeypatch
):
    seen, real = threading.Event(), getattr(module, slow)

    def progress(line):
        if line.startswith(f"{work}: ") and line.endswith(count):
            seen.set()

    def until_it_is_reported(*arguments):
        assert seen.wait(30)
        return real(*arguments)

    monkeypatch.setattr(waiting, "SECONDS_BETWEEN", 0.01)
    monkeypatch.setattr(waiting, "progress", progress)
    monkeypatch.setattr(module, slow, until_it_is_reported)
    assert run(*arguments).status == 0
    assert seen.is_set()


def test_the_count_is_of_the_outermost_loop_and_ends_with_it():
    counts = set()

    class Watched(GammaClassifier):
        def _winners(self, row):
            counts.add(tally.count)
            return super()._winners(row)

    X, y = [[k] for k in range(12)], "ab" * 6
    with tallied() as tally:
        GeneticSelector(classifier=Watched(), population=4, generations=1).fit(X, y)
        assert counts == {"0/2 generations", "1/2 generations"}
        ENN(dissimilarity="gbs").fit(X, y)
        assert tally.count == ""
