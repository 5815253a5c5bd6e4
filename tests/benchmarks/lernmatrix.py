"""LM(τ[9]) beside scikit-learn's brute-force Manhattan 1-NN, on one thread.

python -m tests.benchmarks.lernmatrix [DATA_FOLDER]
"""

import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from reference.datasets import read
from reference.datasets.folder import data_folder
from reference.estimators import Lernmatrix, LernmatrixTau9
from reference.experiments.lernmatrix import keel
from tests.benchmarks.measure import peak_bytes, seconds


def fit_and_predict(model, folds):
    for X, y, queries in folds:
        model.fit(X, y).predict(queries)


def main(folder):
    import numpy as np
    from sklearn.neighbors import KNeighborsClassifier
    from threadpoolctl import threadpool_limits

    peer = KNeighborsClassifier(1, metric="manhattan", algorithm="brute")
    print(
        "data set   ours, s  peer, s  ratio   peak bytes a value at 1, 2, 4 × the rows"
    )
    for name in "vehicle0", "yeast1", "vowel0":
        folds = [(L.X, L.y, T.X) for L, T in keel.partitions(folder, name)]
        arrays = [
            (np.array(X, float), np.array(y), np.array(T, float)) for X, y, T in folds
        ]
        with threadpool_limits(1):
            theirs = seconds(partial(fit_and_predict, peer, arrays))
        ours = seconds(partial(fit_and_predict, LernmatrixTau9(), folds))

        X, y, queries = folds[0]
        memory = []
        for copies in 1, 2, 4:
            larger = [(X * copies, y * copies, queries * copies)]
            peak = peak_bytes(partial(fit_and_predict, LernmatrixTau9(), larger))
            memory.append(round(peak / (copies * (len(X) + len(queries)) * len(X[0]))))
        print(f"{name:10} {ours:7.3f} {theirs:8.4f} {ours / theirs:6.1f}   {memory}")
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
            path.write_text("".join(f"{','.join(map(str, x))},a\n" for x in X))
            reading = seconds(partial(read, path))
        model, bits = LernmatrixTau9(), [[round(value) for value in x] for x in X]
        fit = seconds(partial(model.fit, X, y))
        query = 10 * seconds(partial(model.predict, queries))
        original = seconds(partial(Lernmatrix().fit, bits, y))
        print(f"{size:19} {reading:8.3f} {fit:7.3f} {query:12.2f} {original:16.3f}")


if __name__ == "__main__":
    main(data_folder(*sys.argv[1:]))
