"""Where our θ curves leave the published ones, a habit of the 2019 code is the cause.

Each test switches such habits into our learner, and then meets the published points.
"""

from array import array
from random import Random

import pytest

from reference.experiments.fuzzy_min_max import folds, printed
from reference.fuzzy_min_max import overlap
from reference.fuzzy_min_max.boxes import point
from reference.fuzzy_min_max.shortcuts import classifier, incremental
from reference.fuzzy_min_max.ties import earlier_first, later_first

pytestmark = pytest.mark.data
GAP = 1e-6


def misses(data_folder, name, number=float, order=later_first):
    """The values of θ at which the boxes or the errors are off the published curve."""
    testing, *others = folds.four_folds(data_folder, name)
    L = folds.joined(others[::-1])
    learning = [point(list(map(number, x)), c) for x, c in zip(L.X, L.y, strict=True)]
    queries = list(map(point, testing.X, testing.y))
    curve, off = printed.CURVES[name], []
    for theta, *published in zip(curve.thetas, curve.boxes, curve.errors, strict=True):
        gamma = [1] * len(L.X[0])
        learner = incremental.Learner([], theta, gamma)
        for X in learning:
            learner.present(X, order)
        model = classifier.Model(learner.grid.boxes, gamma)
        errors = sum(classifier.winners(model, X) != [X.label] for X in queries)
        measured = zip(
            (len(model.boxes), errors), published, curve.resolution, strict=True
        )
        if any(
            abs(ours - theirs) > resolution for ours, theirs, resolution in measured
        ):
            off.append(theta)
    return off


def with_the_2019_contraction(monkeypatch, gap):
    """No axis is skipped, a nested side always overlaps, and a cut leaves a gap."""

    def is_nested(B_i, B_k, j):
        return (B_i.w[j] > B_k.w[j]) != (B_i.v[j] > B_k.v[j])

    def shallowest_axes(B_i, B_k):
        depths = [overlap.depth(B_i, B_k, j) for j in range(len(B_i.v))]
        if all(d > 0 or is_nested(B_i, B_k, j) for j, d in enumerate(depths)):
            return [depths.index(min(depths))]
        return []

    def contract(B_i, B_k, j):
        v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
        i_goes_above = w_k - v_i < w_i - v_k
        if is_nested(B_i, B_k, j) and w_i > w_k:
            v_i, w_i = (w_k + gap, w_i) if i_goes_above else (v_i, v_k - gap)
        elif is_nested(B_i, B_k, j):
            v_k, w_k = (v_k, v_i - gap) if i_goes_above else (w_i + gap, w_k)
        elif w_i > w_k:
            v_i = (w_k + v_i) / 2
            w_k = v_i - gap
        else:
            w_i = (w_i + v_k) / 2
            v_k = w_i + gap
        return overlap.with_side(B_i, j, v_i, w_i), overlap.with_side(B_k, j, v_k, w_k)

    grow = incremental.grow
    monkeypatch.setattr(incremental, "shallowest_axes", shallowest_axes)
    monkeypatch.setattr(incremental, "grow", lambda *args: grow(*args, contract))


def test_iris_agrees_if_the_learning_rows_are_in_single_precision(data_folder):
    def single(x):
        return array("f", [x])[0]

    assert misses(data_folder, "iris")
    assert misses(data_folder, "iris", number=single) == []


@pytest.mark.parametrize("gap", [0, GAP])
def test_glass_agrees_with_their_contraction_and_the_earlier_box_first(
    data_folder, monkeypatch, gap
):
    with_the_2019_contraction(monkeypatch, gap)
    assert (misses(data_folder, "glass", order=earlier_first) == []) == (gap == GAP)


def test_waveform_agrees_under_some_orders_of_equal_memberships(data_folder):
    def agrees(seed):
        random = Random(seed)

        def shuffled(tiers):
            return ((b, i) for b, tied in tiers for i in random.sample(tied, len(tied)))

        return misses(data_folder, "waveform", order=shuffled) == []

    assert misses(data_folder, "waveform")
    assert any(map(agrees, range(6)))
