"""The Gamma shortcut beside its literal form, and how each selector's cost grows.

python -m tests.benchmarks.gamma [DATA_FOLDER]
"""

import math
import random
import sys
from functools import partial

from reference.datasets.folder import data_folder
from reference.estimators import selectors
from reference.estimators.gamma import GammaClassifier
from reference.experiments.gamma import uci
from reference.gamma import classifier, shortcuts
from tests.benchmarks.measure import in_turns, peak_bytes, seconds

SELECTORS = [
    selectors.ENN(),
    selectors.ENN(dissimilarity="euclidean"),
    selectors.GGE(),
    selectors.GGE(dissimilarity="euclidean"),
    selectors.GGE(dissimilarity=math.dist),
    selectors.RNGE(),
    selectors.MSEditB(),
    selectors.RENN(),
    selectors.AllKNN(),
    selectors.CNN(dissimilarity="gbs"),
    selectors.SNN(dissimilarity="euclidean"),
    selectors.GCNN(dissimilarity="gbs"),
    selectors.GeneticSelector(dissimilarity="gbs"),
]


def two_clouds(rows, features=8):
    """Overlapping classes at full precision."""
    generator = random.Random(0)
    y = [k % 2 for k in range(rows)]
    return [[generator.gauss(label / 2, 1) for _ in range(features)] for label in y], y


def the_two_forms(folder):
    x, labels = uci.complete_rows(folder, "diabetes")
    split = uci.folds(labels)[0]
    training = [x[k] for k in split.learning], [labels[k] for k in split.learning]
    queries = [x[k] for k in split.testing[:10]]
    times, answers = {}, {}
    for form, repeats in (classifier, 1), (shortcuts.classifier, 5):
        model = form.learn(*training)

        def classify(form=form, model=model):
            answers[form] = [form.classify(model, y) for y in queries]

        times[form] = seconds(classify, repeats) / len(queries)
    assert answers[classifier] == answers[shortcuts.classifier]
    literal, quick = times.values()
    print(f"diabetes, a query: literal {literal:.3f} s, shortcut {quick * 1000:.3f} ms")
    print(f"  ratio {literal / quick:.0f}")
    learning = seconds(partial(shortcuts.classifier.learn, *training))
    print(f"  the shortcut's training: {learning * 1000:.1f} ms")


def enn_beside_its_peer():
    import numpy as np
    from imblearn.under_sampling import EditedNearestNeighbours
    from threadpoolctl import threadpool_limits

    peer = EditedNearestNeighbours(sampling_strategy="all", kind_sel="mode")
    ours = selectors.ENN(dissimilarity="euclidean", max_rows=30_000)
    print(
        "\nEuclidean ENN beside imbalanced-learn\n  rows features ours, s peer, s ratio"
    )
    for rows, features in (1000, 8), (3000, 20), (10_000, 8), (30_000, 20):
        X, y = two_clouds(rows, features)
        with threadpool_limits(1):
            mine, theirs = in_turns(
                partial(ours.fit_resample, X, y),
                partial(peer.fit_resample, np.array(X), np.array(y)),
                repeats=5 if rows < 10_000 else 1,
            )
        assert ours.sample_indices_ == sorted(peer.sample_indices_)
        times = f"{mine:7.2f} {theirs:7.3f} {mine / theirs:5.1f}"
        print(f"{rows:6} {features:8} {times}", flush=True)


def many_classes():
    X, _ = two_clouds(5300)
    X, queries = X[:5000], X[5000:]
    few, many = in_turns(
        *(
            partial(
                GammaClassifier(levels=11, stop="min")
                .fit(X, [k % c for k in range(5000)])
                .predict,
                queries,
            )
            for c in (2, 500)
        )
    )
    print(f"\npredicting with 500 classes, over the time with 2: {many / few:.1f}")


def growth():
    print("\nseconds at 100 and 1,000 rows; peak bytes a pair at 250 and 500")
    for selector in SELECTORS:
        fit = {N: partial(selector.fit, *two_clouds(N)) for N in (100, 250, 500, 1000)}
        small, large = seconds(fit[100], 3), seconds(fit[1000], 1)
        memory = [round(peak_bytes(fit[N]) / N**2, 1) for N in (250, 500)]
        print(f"{small:6.3f} {large:6.2f}  {memory}  {selector!r}", flush=True)

    def fit_and_predict(X, y):
        half = len(X) // 2
        GammaClassifier(levels=None, stop="min").fit(X[:half], y[:half]).predict(
            X[half:]
        )

    small, large = (
        seconds(partial(fit_and_predict, *two_clouds(N)), 3) for N in (1000, 10_000)
    )
    print(f"GammaClassifier at 1,000 and 10,000 rows: {small:.3f} s, {large:.2f} s")


def main(folder):
    the_two_forms(folder)
    enn_beside_its_peer()
    many_classes()
    growth()


if __name__ == "__main__":
    main(data_folder(*sys.argv[1:]))
