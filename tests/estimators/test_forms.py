"""The literal form is the authority: on request, and whenever it has been edited."""

import random

import pytest

from reference import InputError, InputWarning, estimators
from reference.cli import main
from reference.datasets import iris
from reference.estimators import forms
from reference.experiments import fuzzy_min_max, gamma, lernmatrix, ranked
from reference.fuzzy_min_max import expansion, membership, similarity
from reference.gamma import editing, operators
from reference.gamma.classifier import scores
from reference.gamma.similarity import gbs, variance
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
    if name == "snn":  # which has no solution if equal rows differ in class
        X = [[*row, i] for i, row in enumerate(X)]
    params = {"dissimilarity": "gbs"} if name in set(SELECTIONS) - {"snn"} else {}
    quick, literal = (KINDS[name](**params, literal=v) for v in (False, True))
    assert results(quick, X, y) == results(literal, X, y)


@pytest.mark.parametrize(
    ("name", "function", "old", "new"),
    [
        ("lm-tau9", *BROKEN_TAU9),
        ("lm-tau9", weighted_expressions, "len(H_i), len(K_i)", "len(H_i)"),
        ("gamma", operators.gamma_g, "<= theta", "< theta"),
        ("gamma", scores, "total / len(K_i)", "total"),
        ("enn", gbs, "return sum(", "return max("),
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


@pytest.mark.parametrize(
    "edit",
    [(variance, "** 2", "** 4"), (editing.is_outvoted, "votes > ", "votes < ")],
)
def test_an_edit_to_a_function_that_the_shortcut_calls_reaches_it(edit):
    sound = results(estimators.ENN(dissimilarity="gbs"))
    with edited(*edit):
        literal = results(estimators.ENN(dissimilarity="gbs", literal=True))
        assert results(estimators.ENN(dissimilarity="gbs")) == literal != sound


def test_an_edit_that_defeats_the_ranked_solver_stops_it():
    penalty = edited(criterion.penalty, "return 1 - dot", "return 2 - dot")
    with penalty, pytest.warns(InputWarning), pytest.raises(InputError, match="edited"):
        results(estimators.RankedKNN(), [[i % 4] for i in range(9)], "aaabbbccc")
    product = edited(line.dot, "exact(w_i) * exact(x_i)", "exact(w_i) + exact(x_i)")
    with product:  # under which the search would cycle for ever
        assert forms.is_edited(estimators.RankedKNN)


def test_past_the_literal_forms_limit_an_edit_stops_the_fit():
    many = [[i % 7] for i in range(501)], [i % 2 for i in range(501)]
    with edited(*BROKEN_TAU9), pytest.raises(InputError, match="more than 500 rows"):
        estimators.LernmatrixTau9().fit(*many)


def test_literal_must_be_true_or_false():
    with pytest.raises(InputError, match="`literal` must be True or False"):
        estimators.LernmatrixTau9(literal="yes").fit(X, Y)


def test_evaluate_follows_a_broken_transform(capsys, write):
    file = write("".join(f"{x[2]},{x[3]},{c}\n" for x, c in zip(X, Y, strict=True)))

    def accuracy(*flags):
        assert main(["evaluate", str(file), "--model", "lm-tau9", *flags]) == 0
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


def test_the_accuracy_that_the_page_on_editing_gives(capsys):
    with edited(*BROKEN_TAU9):
        assert main(["evaluate", IRIS.path, "--model", "lm-tau9"]) == 0
    assert "accuracy           0.5533" in capsys.readouterr().out
