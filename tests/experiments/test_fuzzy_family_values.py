"""The fuzzy family on four of the paper's sets, against a separate implementation.

That program had the same rules, and was itself compared with hyperbox-brain. Each model
learns folds 2, 3 and 4, and is tested on fold 1. A run is given by its number of boxes,
its number of errors, and the sum of all its boxes' ends.
"""

import pytest

from reference.estimators import EIOLGFMM, IOLGFMM, RFMNN
from reference.experiments.fuzzy_min_max import folds
from reference.fuzzy_min_max.boxes import point
from reference.fuzzy_min_max.family import ensemble, improved, shortcuts
from reference.fuzzy_min_max.family.draws import Draw

pytestmark = pytest.mark.data

SETS = "iris", "wine", "glass", "thyroid"
# ruff: noqa: E501
# fmt: off
RUNS = {
    "iol": [(19, 1, 71.145921), (75, 3, 801.996475), (55, 15, 305.932009), (24, 3, 72.606488)],
    "manhattan": [(19, 0, 71.145921), (75, 3, 801.996475), (55, 14, 305.932009), (24, 3, 72.606488)],
    "wide": [(10, 1, 33.728318), (12, 0, 131.988623), (52, 20, 293.335605), (12, 5, 35.488395)],
    "rfmnn": [(42, 1, 169.769274), (111, 3, 1186.044396), (82, 20, 456.854871), (60, 2, 153.890268)],
    "every": [(26, 1, 58.139880), (125, 2, 707.402339), (61, 21, 218.890712), (28, 4, 55.165821)],
    "mean": [(11, 5, 21.499056), (50, 5, 298.095114), (38, 21, 136.793986), (18, 8, 35.002652)],
    "bagging": [(72, 1, 277.732649), (253, 3, 2695.158557), (198, 19, 1099.509847), (89, 2, 263.262477)],
    "random": [(59, 1, 116.489234), (158, 9, 292.331671), (228, 23, 368.264249), (85, 3, 101.497382)],
}
# fmt: on
TRUE_SHARES = 16.528939, 17.926731, 11.273103, 21.145828
each_set = pytest.mark.parametrize("name", SETS)


def learning_and_testing(data_folder, name):
    testing, *others = folds.four_folds(data_folder, name)
    return folds.joined(others), testing


def check_run(run, name, boxes, predicted, truth):
    errors = sum(a != b for a, b in zip(predicted, truth, strict=True))
    found = len(boxes), errors, sum(sum(B.v + B.w) for B in boxes)
    assert found == pytest.approx(RUNS[run][SETS.index(name)], abs=1e-6)


@each_set
@pytest.mark.parametrize(
    ("run", "model"),
    [
        ("iol", IOLGFMM(scale=False)),
        ("manhattan", IOLGFMM(scale=False, tie_rule="manhattan")),
        ("wide", IOLGFMM(scale=False, theta=0.7)),
        ("rfmnn", RFMNN(scale=False)),
    ],
)
def test_the_networks_of_numbers(data_folder, name, run, model):
    L, T = learning_and_testing(data_folder, name)
    check_run(run, name, model.fit(L.X, L.y).boxes_, model.predict(T.X), T.y)


@each_set
def test_the_shares_of_the_true_class(data_folder, name):
    L, T = learning_and_testing(data_folder, name)
    shares = IOLGFMM(scale=False).fit(L.X, L.y).shares(T.X)
    total = sum(p[label] for p, label in zip(shares, T.y, strict=True))
    assert total == pytest.approx(TRUE_SHARES[SETS.index(name)], abs=1e-6)


@each_set
@pytest.mark.parametrize("test", ["every", "mean"])
def test_every_second_feature_as_four_categories(data_folder, name, test):
    def mixed(rows):
        return [
            [str(min(3, int(4 * x))) if j % 2 else x for j, x in enumerate(row)]
            for row in rows
        ]

    L, T = learning_and_testing(data_folder, name)
    model = EIOLGFMM(scale=False, delta=0.6, entropy_test=test).fit(mixed(L.X), L.y)
    check_run(test, name, model.boxes_, model.predict(mixed(T.X)), T.y)


@each_set
@pytest.mark.parametrize("learner", [improved.learn, shortcuts.improved.learn])
@pytest.mark.parametrize("run", ["bagging", "random"])
def test_five_members_on_given_draws(data_folder, name, run, learner):
    L, T = learning_and_testing(data_folder, name)
    n = len(L.X[0])
    drawn = [
        Draw(
            [i for i in range(len(L.X)) if (i + t) % 5 < 3],
            list(range(n)) if run == "bagging" else sorted([t % n, (t + 2) % n]),
        )
        for t in range(5)
    ]
    five = ensemble.learn(list(map(point, L.X, L.y)), drawn, 0.26, learner=learner)
    predicted = [
        ensemble.elected(ensemble.votes(five, point(x)), five.classes)[0] for x in T.X
    ]
    boxes = [B for member in five.members for B in member.model.boxes]
    check_run(run, name, boxes, predicted, T.y)
