"""LM(τ[9]) beside scikit-learn's brute-force Manhattan 1-NN, on one thread.

python -m tests.benchmarks.lernmatrix [DATA_FOLDER]
"""

import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from reference.common.classes import class_indices
from reference.datasets import read
from reference.datasets.folder import data_folder
from reference.estimators import Lernmatrix, LernmatrixTau9
from reference.experiments.lernmatrix import keel
from tests.benchmarks.measure import in_turns, peak_bytes, seconds


def fit_and_predict(model, folds):
    for X, y, queries in folds:
        model.fit(X, y).predict(queries)


def drawn(rows, draw):
    """One fold: so many rows of 20 random features, and 300 queries."""
    generator = Random(0)
    X = [[draw(generator) for _ in range(20)] for _ in range(rows + 300)]
    return [(X[:rows], [k % 2 for k in range(rows)], X[rows:])]


def resampled(folds, times):
    """More learning rows, each value drawn from those of its feature in its class."""
    generator, larger = Random(0), []
    for X, y, queries in folds:
        rows = {i: [X[k] for k in K_i] for i, K_i in class_indices(y).items()}
        more = list(y) * (times - 1)
        features = range(len(X[0]))
        new = [[generator.choice(rows[i])[f] for f in features] for i in more]
        larger.append(([*X, *new], [*y, *more], queries))
    return larger


def cases(folder, times):
    """A name and its folds, with so many times the learning rows."""
    from sklearn.datasets import load_digits

    for name in "vehicle0", "yeast1", "vowel0":
        folds = [(L.X, L.y, T.X) for L, T in keel.partitions(folder, name)]
        yield name, resampled(folds, times)
    X, y = (part.tolist() for part in load_digits(return_X_y=True))
    yield "digits", resampled([(X[:898], y[:898], X[898:])], times)
    yield "uniform", drawn(10_000 * times, lambda g: round(g.random(), 3))
    yield "Gaussian", drawn(3000 * times, lambda g: g.gauss(0, 1))


def beside_the_peer(folder, times):
    import numpy as np
    from sklearn.neighbors import KNeighborsClassifier
    from threadpoolctl import threadpool_limits

    peer = KNeighborsClassifier(1, metric="manhattan", algorithm="brute")
    print("data set     rows  ours, s  peer, s  ratio  peak bytes a value")
    for name, folds in cases(folder, times):
        arrays = [
            (np.array(X, float), np.array(y), np.array(T, float)) for X, y, T in folds
        ]
        with threadpool_limits(1):
            ours, theirs = in_turns(
                partial(fit_and_predict, LernmatrixTau9(), folds),
                partial(fit_and_predict, peer, arrays),
                repeats=5 if times == 1 else 2,
            )
        X, y, queries = folds[0]
        peak = peak_bytes(partial(fit_and_predict, LernmatrixTau9(), [(X, y, X[:1])]))
        print(
            f"{name:9} {len(X):7} {ours:8.3f} {theirs:8.4f} {ours / theirs:6.1f}"
            f"  {peak / (len(X) * len(queries[0])):.0f}",
            flush=True,
        )


def many_classes():
    ((X, y, queries),) = drawn(5000, lambda g: round(g.random(), 3))
    few, many = in_turns(
        partial(LernmatrixTau9().fit(X, y).predict, queries),
        partial(LernmatrixTau9().fit(X, range(len(X))).predict, queries),
    )
    print(f"\npredicting with 5,000 classes, over the time with 2: {many / few:.2f}")


def main(folder):
    for times in 1, 10:
        beside_the_peer(folder, times)
    many_classes()
    growth()


def growth():
    print("\nrows, of 8 features  read, s  fit, s  a query, ms  original fit, s")
    generator = Random(0)
    for size in 1_500, 15_000:
        X = [
            [generator.randrange(100) / 100 for _ in range(8)]
            for _ in range(size + 100)
        ]
        X, queries, y = X[:size], X[size:], [i % 2 for i in range(size)]
        with TemporaryDirectory() as folder:
            path = Path(folder, "rows.csv")
            rows = ([*x, "ab"[label]] for x, label in zip(X, y, strict=True))
            path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
            reading = seconds(partial(read, path))
        model, bits = LernmatrixTau9(), [[round(value) for value in x] for x in X]
        fit = seconds(partial(model.fit, X, y))
        query = 10 * seconds(partial(model.predict, queries))
        original = seconds(partial(Lernmatrix().fit, bits, y))
        print(f"{size:19} {reading:8.3f} {fit:7.3f} {query:12.2f} {original:16.3f}")


if __name__ == "__main__":
    main(data_folder(*sys.argv[1:]))
