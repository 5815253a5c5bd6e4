"""The six networks on the paper's data, against values from other programs."""

import csv
import math
from functools import cache
from pathlib import Path

import pytest

from reference.estimators.fuzzy_min_max import (
    EFMNN,
    FMNN,
    KNEFMNN,
    Agglo2,
    AggloSM,
    OnlineGFMM,
)
from reference.experiments.fuzzy_min_max import folds, printed

pytestmark = pytest.mark.data

ESTIMATORS = {
    "gfmm-online": OnlineGFMM,
    "agglo-2": Agglo2,
    "agglo-sm": AggloSM,
    "fmnn": FMNN,
    "efmnn": EFMNN,
    "knefmnn": KNEFMNN,
}
# The other five depart from the curves, or have none; the docs say where.
ON_THE_CURVES = sorted(
    set(folds.NAMES) - {"glass", "iris", "segmentation", "waveform", "yeast"}
)
four_folds = cache(folds.four_folds)


def expected(table):
    """Runs of a second implementation, or points read from the authors' curves."""
    with (Path(__file__).parent / "expected" / f"{table}.csv").open() as file:
        return list(csv.DictReader(file))


def run(data_folder, row):
    """The boxes, and the number of errors, of the run that a row describes."""
    params = {"theta": float(row["theta"]), "scale": False, "tie_rule": "manhattan"}
    if row["sigma"]:
        params |= {"sigma": float(row["sigma"]), "measure": row["measure"] + "est"}
    if row["k"]:
        params |= {"k": int(row["k"])}
    parts = four_folds(data_folder, row["dataset"])
    L = folds.joined([parts[int(k) - 1] for k in row["train_folds"]])
    T = parts[int(row["test_fold"]) - 1]
    model = ESTIMATORS[row["algorithm"]](**params).fit(L.X, L.y)
    counted = slice(1 if row["ties"] == "manhattan" else None)
    answers = zip(model.winners(T.X), T.y, strict=True)
    return model.boxes_, sum(tied[counted] != [label] for tied, label in answers)


@pytest.mark.parametrize("name", folds.NAMES)
def test_a_separate_implementation_of_the_same_rules(data_folder, name):
    rows = [r for r in expected("second_implementation") if r["dataset"] == name]
    assert len(rows) >= 3
    for row in rows:
        boxes, errors = run(data_folder, row)
        total = math.fsum(x for B in boxes for x in B.v + B.w)
        assert (len(boxes), errors) == (int(row["boxes"]), int(row["errors"])), row
        assert total == pytest.approx(float(row["coordinate_sum"]), abs=1e-6), row
        assert all(v <= w for B in boxes for v, w in zip(B.v, B.w, strict=True))


@pytest.mark.parametrize("name", ON_THE_CURVES)
def test_the_published_curves(data_folder, name):
    rows = [r for r in expected("published_curves") if r["dataset"] == name]
    assert rows
    for row in rows:
        boxes, errors = run(data_folder, row)
        for column, measured in ("boxes", len(boxes)), ("errors", errors):
            tolerance = float(row[f"{column}_tolerance"])
            assert abs(measured - float(row[column])) <= tolerance, row


def test_the_values_that_reproduce_shows_are_those_read_from_the_curves():
    columns = "theta", "boxes", "errors", "boxes_tolerance", "errors_tolerance"
    assert {
        (name, *point, *curve.resolution)
        for name, curve in printed.CURVES.items()
        for point in zip(curve.thetas, curve.boxes, curve.errors, strict=True)
    } == {
        (row["dataset"], *(float(row[column]) for column in columns))
        for row in expected("published_curves")
        if float(row["theta"]) in printed.THETAS
    }
