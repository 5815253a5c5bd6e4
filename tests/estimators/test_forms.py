"""The literal form is the authority: on request, and whenever it has been edited."""

import random

import pytest

from reference import InputError, InputWarning, estimators
from reference.cli import main
from reference.datasets import iris
from reference.experiments import fuzzy_min_max, gamma, lernmatrix, ranked
from reference.fuzzy_min_max import expansion, membership, similarity
from reference.gamma import editing, operators
from reference.gamma.classifier import scores
from reference.gamma.similarity import variance
from reference.lernmatrix.classifier import weighted_expressions
from reference.lernmatrix.transform import tau9
from reference.ranked import criterion, enlargement, line
from reference.traces.methods import MODELS, SELECTIONS
from tests.edits import edited

KINDS = {name: method.estimator for name, method in (MODELS | SELECTIONS).items()}
IRIS = iris()
ROWS = random.Random(0).sample(range(150), 24)
X, Y = [IRIS.X[i] for i in ROWS], [IRIS.y[i] for i in ROWS]
BROKEN_TAU9 = tau9, "return [0, 1]", "return [0, 0]"


def results(estimator, X=X, y=Y):
    """What the two forms must agree on. The ranked model's minimiser may differ."""
    if isinstance(estimator, estimators.RankedKNN):
        return estimator.set_params(order=sorted(set(y))).fit(X[:9], y[:9]).criterion_
    estimator.fit(X[:16], y[:16])
    if isinstance(estimator, estimators.Selector):
        return estimator.sample_indices_
    return estimator.winners(X[16:]), getattr(estimator, "boxes_", None)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_both_forms_agree_and_nothing_is_said_of_an_edit(name, seed):
    rng, top = random.Random(seed), 1 if name == "lernmatrix-original" else 6
    X = [[rng.randint(0, top) for _ in range(3)] for _ in range(22)]
    y = ["a", "b", "c", *rng.choices("abc", k=19)]
    params = {"dissimilarity": "gbs"} if name in SELECTIONS else {}
    quick, literal = (KINDS[name](**params, literal=v) for v in (False, True))
    assert results(quick, X, y) == results(literal, X, y)


@pytest.mark.parametrize(
    ("name", "function", "old", "new"),
    [
        ("lm-tau9", *BROKEN_TAU9),
        ("lm-tau9", weighted_expressions, "len(H_i), len(K_i)", "len(H_i)"),
        ("gamma", operators.gamma_g, "<= theta", "< theta"),
        ("gamma", scores, "total / len(K_i)", "total"),
        ("enn", variance, "** 2", "** 4"),
        ("gge", editing.is_outvoted, "> friends\n    return", "< friends\n    return"),
        ("gfmm-online", expansion.fits, "<= theta", "< theta"),
        ("gfmm-online", membership.ramp, "return z * gamma", "return z * gamma / 2"),
        ("fmnn", membership.simpson_membership, "above + below", "above"),
        ("agglo-2", similarity.shortest, "B_h.v[j] - B_i.w[j]", "B_h.w[j] - B_i.v[j]"),
        ("ranked", enlargement.difference, "x_k[i] - x_j[i]", "x_k[i] - 2 * x_j[i]"),
    ],
)
def test_an_edit_is_noticed_and_the_literal_form_is_run(name, function, old, new):
    params = {"dissimilarity": "gbs"} if name in SELECTIONS else {}
    with edited(function, old, new):
        with pytest.warns(InputWarning, match="the paper's code has been edited"):
            default = results(KINDS[name](**params))
        assert default == results(KINDS[name](**params, literal=True))


def test_an_edit_that_defeats_the_ranked_solver_stops_it():
    penalty = edited(criterion.penalty, "return 1 - dot", "return 2 - dot")
    with penalty, pytest.warns(InputWarning), pytest.raises(InputError, match="edited"):
        results(estimators.RankedKNN(), [[i % 4] for i in range(9)], "aaabbbccc")
    product = edited(line.dot, "exact(w_i) * exact(x_i)", "exact(w_i) + exact(x_i)")
    with product, pytest.warns(InputWarning), pytest.raises(AssertionError):
        results(estimators.RankedKNN())


def test_past_the_literal_forms_limit_an_edit_stops_the_fit():
    many = [[i % 7] for i in range(2001)], [i % 2 for i in range(2001)]
    with edited(*BROKEN_TAU9), pytest.raises(InputError, match="more than 2,000 rows"):
        estimators.LernmatrixTau9().fit(*many)


def test_literal_must_be_true_or_false():
    with pytest.raises(InputError, match="`literal` must be True or False"):
        estimators.LernmatrixTau9(literal="yes").fit(X, Y)


def test_evaluate_follows_a_broken_transform(capsys):
    def accuracy(*flags):
        assert main(["evaluate", IRIS.path, "--model", "lm-tau9", *flags]) == 0
        out, err = capsys.readouterr()
        return next(line for line in out.splitlines() if "ccuracy" in line), err

    sound, _ = accuracy()
    with edited(*BROKEN_TAU9):
        broken, warning = accuracy()
        assert accuracy("--literal") == (broken, "")
    assert broken != sound
    assert "has been edited" in warning


@pytest.mark.parametrize(
    ("paper", "edit"),
    [
        (lernmatrix, BROKEN_TAU9),
        (gamma, (operators.gamma_g, "<= theta", "< theta")),
        (fuzzy_min_max, (expansion.fits, "<= theta", "< theta")),
        (ranked, (enlargement.difference, "x_k[i] - x_j[i]", "x_k[i]")),
    ],
)
def test_reproduce_does_not_hide_an_edit(paper, edit, tmp_path):
    with edited(*edit), pytest.raises(InputError, match="code has been edited"):
        paper.reproduce(tmp_path)
