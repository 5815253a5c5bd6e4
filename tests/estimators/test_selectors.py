import math
import pickle
import random
import tracemalloc
from contextlib import nullcontext
from decimal import Decimal
from random import Random

import pytest

from reference import InputError, datasets
from reference.estimators.gamma import GammaClassifier
from reference.estimators.selectors import (
    CNN,
    ENN,
    GCNN,
    GGE,
    RENN,
    RNGE,
    SNN,
    AllKNN,
    GeneticSelector,
    MSEditB,
)
from reference.traces import trace
from tests.gamma.strategies import SIX, SIX_LABELS

TEN = [ENN, GGE, RNGE, MSEditB, RENN, AllKNN, CNN, SNN, GCNN, GeneticSelector]
P = [[x] for x in (0, 1, 3, 7, 4.5, 20, 21, 23, 12.5)], list("aaaabbbba")
ENN_KEEPS = [0, 1, 2, 3, 5, 6, 7]


def gap(a, b):
    return abs(a[0] - b[0])


def kept(selector, X, y):
    return selector.fit(X, y).sample_indices_


def column(*values):
    return [[value] for value in values]


@pytest.mark.parametrize(
    ("kind", "indices"),
    [(ENN, [2, 3]), (GGE, [0, 2]), (RNGE, [0, 1, 2, 3]), (MSEditB, [0, 1, 2, 4])],
)
def test_gbs_is_the_default(kind, indices):
    assert kept(kind(), SIX, SIX_LABELS) == indices


@pytest.mark.parametrize("d", [gap, "euclidean", lambda a, b: Decimal(gap(a, b))])
def test_each_method_with_its_parameters(d):
    assert kept(ENN(dissimilarity=d), *P) == ENN_KEEPS
    assert kept(AllKNN(dissimilarity=d), *P) == [0, 1, 5, 6, 7]
    assert kept(RENN(dissimilarity=d, k=1), column(0, 1, 3, 20, 21), "abbaa") == [3, 4]
    assert kept(GGE(dissimilarity=d, rule="any"), *P) == [0, 1, 6, 7]
    X = column(0, 1, 2, 10, 11, 12, 13, 20, 21, 22, 23)
    assert kept(CNN(dissimilarity=d, start=[0]), X, "aaabbbbcccc") == [0, 3, 7]
    assert kept(SNN(dissimilarity=d), column(0, 2, 4, 7, 8), "aaabb") == [1, 3]
    assert kept(GCNN(dissimilarity=d, r=0), column(0, 1, 4, 8, 9), "aaabb") == [1, 3]


@pytest.mark.parametrize(
    ("params", "indices"),
    [({}, [0]), ({"ddof": 0}, []), ({"decimals": 0}, []), ({"levels": 2}, [])],
)
def test_the_coding_and_sigma_reach_gbs(params, indices):
    # Only by default is 0.2 nearer to its friend 0.3 than to its enemy 0.4.
    X = column(0.2, 0.3, 0.4)
    assert (
        kept(ENN(k=1, rule="any", dissimilarity="gbs", **params), X, "aab") == indices
    )


def test_a_dissimilarity_may_compare_anything():
    selector = ENN(k=1, dissimilarity=lambda a, b: a != b)
    X = [["red", None], ["red", None], ["blue", 1]]
    assert selector.fit_resample(X, "aab") == (X[:2], ["a", "a"])


@pytest.mark.parametrize("kind", TEN)
def test_the_conventions(kind):
    X, y = column(0, 1, 2, 20, 21, 22), [0, 0, 0, -1, -1, -1]
    used = kind(dissimilarity=gap).fit([[5], [50]], "xy")
    X_kept, y_kept = used.fit_resample(X, y)
    indices = pickle.loads(pickle.dumps(used)).sample_indices_
    assert indices == sorted(kept(kind(**used.get_params()), X, y))
    assert (X_kept, y_kept) == ([X[k] for k in indices], [y[k] for k in indices])
    assert (set(y_kept), used.lost_classes_) == ({0, -1}, [])
    with pytest.raises(InputError, match=r"6 rows, and the limit is 5.*`max_rows`"):
        kind(max_rows=5).fit(X, y)


@pytest.mark.parametrize("kind", TEN)
def test_extreme_cells(kind):
    X = column(5e-324, 0, 0.123456789012345, 1e308, 1e308, 1e308)
    tame = column(1e-30, 0, 0.1, 1e30, 1e30, 1e30)
    for name in "gbs", "euclidean", "scaled":
        selector = kind(dissimilarity=name)
        assert kept(selector, X, "aaabbb") == kept(selector, tame, "aaabbb")


@pytest.mark.parametrize("kind", TEN)
def test_euclidean_ties_are_exact_whatever_the_unit(kind):
    # A grid is full of equal distances and right angles. Floats break both.
    places = [(a, b) for a in range(4) for b in range(3)]
    y = "aabbabaabbba"
    selector = kind(dissimilarity="euclidean")
    whole = kept(selector, places, y)
    assert f"{len(whole)} of 12" in trace(selector, places, y).steps[-1].text
    assert [why.row for why in selector.explain(places, y) if why.kept] == whole
    for shown in "0.{}", "1000000.{}", "{}e-300", "{}e300":
        X = [[float(shown.format(value)) for value in row] for row in places]
        assert kept(selector, X, y) == whole


def test_gcnn_meets_a_tie_between_square_roots():
    # δ = 2√2. Row 2 is √2 from its friend and 2√2 from its enemy: just the margin.
    X = [[9, 9], [12, 12], [10, 10], [3, 3]]
    assert kept(GCNN(dissimilarity="euclidean"), X, "abaa") == [0, 1, 2]


@pytest.mark.parametrize("kind", [ENN, RENN, AllKNN, MSEditB])
def test_the_editors_of_nearest_neighbours_hold_no_matrix(kind):
    # Half of the rows tie for nearest. A matrix would take 8 bytes a pair, or 320 kB.
    X, y = column(*[0, 9] * 100), "ab" * 100
    tracemalloc.start()
    try:
        kind().fit(X, y)
        assert tracemalloc.get_traced_memory()[1] < 150_000
    finally:
        tracemalloc.stop()


def test_an_emptied_class_or_set_is_returned_as_it_is():
    selector = ENN(dissimilarity="gbs")
    assert selector.fit_resample(column(0, 0, 0, 0), "aaab")[1] == ["a"] * 3
    assert selector.lost_classes_ == ["b"]
    nothing = selector.fit_resample(column(0, 1), "ab")
    assert (nothing, selector.lost_classes_) == (([], []), ["a", "b"])
    with pytest.raises(InputError, match="there are no rows"):
        GammaClassifier().fit(*nothing)


def test_tuples_stay_tuples_and_iterators_become_lists():
    assert ENN().fit_resample(((0,), (1,)), ("a", "a")) == (((0,), (1,)), ("a", "a"))
    assert ENN().fit_resample(iter([[0], [1]]), iter("aa")) == ([[0], [1]], ["a", "a"])


def test_the_repr_has_the_parameters_that_were_set():
    assert repr(ENN(k=5, levels=11)) == "ENN(levels=11, k=5)"


@pytest.mark.parametrize("kind", [CNN, GeneticSelector])
def test_random_state_decides(kind):
    X, y = column(*range(40)), "a" * 20 + "b" * 20
    first, again, other = (kept(kind(random_state=s), X, y) for s in (0, 0, 1))
    assert first == again != other


class Picky:
    """Right about the rows that it has seen, but it cannot learn from the first."""

    def fit(self, X, y):
        if [0] in X and len(X) < 6:
            raise ValueError("not that one")
        self.seen = {row[0]: label for row, label in zip(X, y, strict=True)}

    def predict(self, X):
        return [len(self.seen) < 6 and self.seen.get(row[0]) for row in X]


def test_any_classifier_can_be_the_genetic_fitness():
    classifier = Picky()
    selector = GeneticSelector(classifier=classifier)
    assert kept(selector, column(*range(6)), "aaabbb") == [1, 2, 3, 4, 5]
    assert not hasattr(classifier, "seen")


@pytest.mark.parametrize(
    ("selector", "X", "message"),
    [
        (ENN(), [], "there are no rows"),
        (ENN(dissimilarity=gap), [[], []], "no features"),
        (ENN(dissimilarity=gap), [[1], [1, 2]], "ragged"),
        (ENN(), column(1, 2, 3), "2 labels for 3 rows"),
        (ENN(), column(1, None), "row 1, column 0: the value is missing"),
        (ENN(dissimilarity="euclidean"), column(1, "x"), "'x' is text"),
        (GGE(dissimilarity="euclidean"), column(1, math.inf), "finite number"),
        (GeneticSelector(generations="a"), column(1, 2), "`generations`"),
        (ENN(dissimilarity="cosine"), column(1, 2), "function of two rows"),
        (ENN(dissimilarity=lambda a, b: -1), column(1, 2), "at least 0, not -1"),
        (ENN(dissimilarity=lambda a, b: math.nan), column(1, 2), "not nan"),
        (ENN(dissimilarity=gap, levels=3), column(1, 2), "`levels` has no effect"),
        (CNN(start=0), column(1, 2), "`start` must list rows"),
        (CNN(random_state=0.5), column(1, 2), "`random_state` must be a whole"),
        (SNN(), column(1, 1), "no solution"),
        (SNN(max_steps=1), column(1, 9), "raise `max_steps`"),
        (GeneticSelector(population=1), column(1, 2), "`population`"),
        (GeneticSelector(classifier=GammaClassifier), column(1, 2), "an object with"),
        (GeneticSelector(classifier=GammaClassifier(levels=1)), column(1, 2), "levels"),
    ],
)
def test_refusals(selector, X, message):
    with pytest.raises(InputError, match=message):
        selector.fit_resample(X, "ab")


@pytest.mark.needs("pandas", "polars")
@pytest.mark.parametrize(("k", "indices"), [(3, ENN_KEEPS), (8, [])])
def test_arrays_and_frames_come_back_as_they_went_in(k, indices):
    import numpy as np
    import pandas as pd
    import polars as pl

    values = [row[0] for row in P[0]]
    labels = P[1] if indices else list("abcdefghi")
    names = list("rstuvwxyz")
    for X, y in (
        (np.array(P[0]), np.array(labels)),
        (pd.DataFrame({"x": values}, names), pd.Series(labels, names)),
        (pl.DataFrame({"x": list(map(float, values))}), pl.Series(labels)),
    ):
        X_kept, y_kept = ENN(k=np.int64(k), dissimilarity=gap).fit_resample(X, y)
        assert (type(X_kept), type(y_kept)) == (type(X), type(y))
        assert X_kept.shape == (len(indices), 1)
        assert np.array(X_kept).ravel().tolist() == [values[i] for i in indices]
        assert list(y_kept) == [labels[i] for i in indices]


@pytest.mark.needs("imblearn")
@pytest.mark.parametrize("kind", TEN)
def test_in_a_pipeline_of_imbalanced_learn(kind):
    import numpy as np
    from imblearn.pipeline import make_pipeline
    from sklearn.base import clone
    from sklearn.model_selection import cross_val_score

    iris = datasets.iris()
    X, y = np.array(iris.X)[::3], np.array(iris.y)[::3]
    selector = kind(dissimilarity="euclidean")
    pipeline = make_pipeline(selector, GammaClassifier(levels=5))
    by_hand = GammaClassifier(levels=5).fit(*clone(selector).fit_resample(X, y))
    assert list(clone(pipeline).fit(X, y).predict(X)) == by_hand.predict(X)
    assert cross_val_score(pipeline, X, y, cv=3, error_score="raise").mean() > 1 / 3


@pytest.mark.needs("imblearn")
@pytest.mark.parametrize(
    ("rule", "kind_sel", "classes"), [("plurality", "mode", 2), ("any", "all", 3)]
)
def test_enn_agrees_with_imbalanced_learn_without_ties(rule, kind_sel, classes):
    from imblearn.under_sampling import EditedNearestNeighbours

    peer = EditedNearestNeighbours(sampling_strategy="all", kind_sel=kind_sel)
    for seed in range(100):
        generator = random.Random(seed)
        y = [k % classes for k in range(60)]
        X = [[generator.gauss(1.5 * label, 1), generator.gauss(0, 1)] for label in y]
        peer.fit_resample(X, y)
        ours = kept(ENN(dissimilarity="euclidean", rule=rule), X, y)
        assert ours == sorted(peer.sample_indices_)
        assert 0 < len(ours) < 60


def test_no_random_state_is_another_seed_each_time():
    labels = "a" * 50 + "b" * 50
    assert len({tuple(CNN(random_state=None).first_rows(labels)) for _ in range(9)}) > 1


@pytest.mark.parametrize("kind", [ENN, GGE, RNGE, MSEditB, RENN, AllKNN])
def test_an_editor_left_to_its_default_may_not_keep_only_one_class(kind):
    X, y = column(0, 0, 0, 0), "aaab"
    for use in kind().fit, kind().explain:
        with pytest.raises(InputError, match=r"3 of 4 rows, and 1 of 2 .*='scaled'"):
            use(X, y)
    assert kept(kind(), X, "aaaa") == [0, 1, 2, 3]


@pytest.mark.parametrize(("pairs", "is_refused"), [(18, False), (19, True)])
def test_nor_under_a_tenth_of_the_rows(pairs, is_refused):
    # Only the two equal friends in each of the last two corners survive.
    X = [[0, 0]] * (2 * pairs) + [[0, 9]] * 2 + [[9, 0]] * 2
    y = "ab" * pairs + "aabb"
    assert len(kept(ENN(k=1, dissimilarity="gbs"), X, y)) == 4
    with pytest.raises(InputError) if is_refused else nullcontext():
        ENN(k=1).fit(X, y)


@pytest.mark.parametrize("kind", [CNN, SNN, GCNN, GeneticSelector])
def test_the_other_selectors_measure_on_features_scaled_to_their_range(kind):
    random = Random(0)
    X = [[random.randint(0, 64) / 64 for _ in "uv"] for _ in range(30)]
    X += [[0, 0], [1, 1]]
    y = [u > v for u, v in X]
    stretched = [[1000 * u - 3, v, 7] for u, v in X]
    assert kept(kind(), stretched, y) == kept(kind(dissimilarity="euclidean"), X, y)


def test_a_parameter_of_gbs_chooses_it():
    # Here σ is 1, so under GBS the enemies 2 and 3 are at dissimilarity 0.
    X, y = column(0, 1, 2, 3, 4, 5), "aaabbb"
    assert len(kept(SNN(), X, y)) == 2
    with pytest.raises(InputError, match="SNN has no solution"):
        SNN(levels=6).fit(X, y)


@pytest.mark.parametrize("name", ["population", "generations"])
def test_a_huge_search_is_refused(name):
    with pytest.raises(InputError, match=f"`{name}` must be at most"):
        GeneticSelector(**{name: 10**8}).fit(column(0, 1), "ab")
