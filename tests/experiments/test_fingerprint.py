import linecache
import subprocess
import sys
from collections import deque
from functools import partial

import pytest

from reference.estimators import ENN, GeneticSelector, LernmatrixTau9
from reference.experiments import fingerprint as fingerprints
from tests.experiments.test_any_estimator import Threshold
from tests.test_package import ROOT


def fingerprint(value):
    return fingerprints.fingerprint([value], modules=set())


def scaled(factor):
    return lambda a, b: factor * abs(a[0] - b[0])


def many():
    return [
        *(Threshold(at) for at in (1, 1.5, "1", None, [1], (1,), {"a": 1})),
        *(Threshold(kind("abcdef")) for kind in (set, deque)),
        *(Threshold(kind("abcdeg")) for kind in (set, deque)),
        *(Threshold([0] * 500 + [last]) for last in (0, 1)),
        *(
            ENN(dissimilarity=d)
            for d in (scaled(1), scaled(2), lambda a, b: 0, max, min)
        ),
        *(ENN(dissimilarity=partial(scaled, k)) for k in (1, 2)),
        *(GeneticSelector(classifier=LernmatrixTau9(decimals=d)) for d in (1, 2)),
    ]


def test_whatever_differs_has_another_fingerprint_and_the_same_in_every_process():
    prints = list(map(fingerprint, many()))
    assert len(set(prints)) == len(prints)
    code = f"from {__name__} import *; print(ascii(list(map(fingerprint, many()))))"
    other = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True)
    assert other.stdout.decode().strip() == ascii(prints)


NOTEBOOK = """
class Mine:
    def __init__(self):
        super().__init__()

    @property
    def answer(self):
        return "a"

    def predict(self, X):
        return [self.answer if x > CUT else "b" for (x,) in X]
"""


def test_a_class_in_a_notebook_changes_with_its_source_and_with_what_it_reads(
    monkeypatch,
):
    def defined_by(cell, CUT):
        # A notebook has no file, and leaves each cell's text in `linecache`.
        lines = cell.splitlines(keepends=True)
        monkeypatch.setitem(linecache.cache, "<cell>", (0, None, lines, "<cell>"))
        names = {"__name__": "notebook", "CUT": CUT}
        exec(compile(cell, "<cell>", "exec"), names)
        return fingerprint(names["Mine"]())

    first = defined_by(NOTEBOOK, CUT=5)
    assert defined_by(NOTEBOOK, CUT=5) == first
    assert defined_by(NOTEBOOK, CUT=6) != first
    assert defined_by(NOTEBOOK.replace(">", "<"), CUT=5) != first
    assert defined_by(NOTEBOOK.replace('"a"', '"c"'), CUT=5) != first


def test_a_class_with_no_source_text_is_never_taken_for_an_earlier_one():
    names = {"__name__": "a prompt"}
    exec("class Mine:\n def predict(self, X): return 1", names)
    assert fingerprint(names["Mine"]()) != fingerprint(names["Mine"]())


@pytest.mark.needs("sklearn")
def test_a_parameter_deep_in_a_pipeline_counts():
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import SVC

    def deep(tol):
        return fingerprint(make_pipeline(*[StandardScaler()] * 40, SVC(tol=tol)))

    assert deep(0.1) == deep(0.1) != deep(0.2)


def test_a_parameter_that_get_params_forgets_still_counts():
    class Forgetful(Threshold):
        def get_params(self):
            return {}

    assert fingerprint(Forgetful(1)) != fingerprint(Forgetful(2))


@pytest.mark.needs("sklearn")
def test_what_a_fitted_part_has_learned_counts():
    from sklearn.preprocessing import FunctionTransformer, StandardScaler

    def using(top):
        return fingerprint(
            FunctionTransformer(StandardScaler().fit([[0], [top]]).transform)
        )

    assert using(1) == using(1) != using(2)
