"""The ranked model's shortcut beside SciPy's HiGHS on the dual, on one thread.

python -m tests.benchmarks.ranked
"""

import random
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from reference.datasets.folder import data_folder
from reference.estimators.ranked import RankedKNN
from reference.experiments.ranked.stand_ins import StandIn, synthetic
from reference.ranked.sequences import HEPAR_SIZES, ranked_pairs
from tests.benchmarks.measure import seconds
from tests.ranked.peers import highs_minimum


def scattered(patients):
    """A tenth of the values gone at random, so that hardly two rows are alike."""
    generator = random.Random(0)
    X = [[None if generator.random() < 0.1 else v for v in row] for row in patients.X]
    return StandIn(X, patients.ranks)


def gaussian():
    """250 rows of 100 floats with all their digits, in three classes."""
    generator = random.Random(0)
    X = [[generator.gauss(0, 1) for _ in range(100)] for _ in range(250)]
    return StandIn(X, [i % 3 for i in range(250)])


def cases():
    """A name, the data and the equalization."""
    yield "paper's size", synthetic(), "intersection"
    yield "the same, union", synthetic(), "union"
    yield "scattered gaps", scattered(synthetic()), "intersection"
    yield "long decimals", gaussian(), "intersection"
    larger = tuple(round(size * 10**0.5) for size in HEPAR_SIZES)
    yield "10 × the pairs", synthetic(larger), "intersection"


def vectors(patients, equalization):
    """R̂ by NumPy, so that the peer owes nothing to the code that it checks."""
    import numpy as np

    X = np.array(patients.X, float)
    if equalization == "union":
        X = np.nan_to_num(X)
    j, k = np.array(ranked_pairs(patients.ranks, sorted(set(patients.ranks)))).T
    return np.nan_to_num(X[k] - X[j])


def fit(patients, equalization):
    """Seconds, the minimum, and the process's peak memory in MB, from Linux."""
    model = RankedKNN(equalization=equalization, fill=0, max_pairs=10**6)
    time = seconds(partial(model.fit, patients.X, patients.ranks), repeats=2)
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return time, float(model.criterion_), int(peak[1]) * 1024 / 1e6


def peer(R):
    """Seconds and the minimum."""
    from threadpoolctl import threadpool_limits

    found = []
    with threadpool_limits(1):
        return seconds(lambda: found.append(highs_minimum(R)), repeats=2), found[0]


def main(folder):
    """The data is made here, so `folder` is not read."""
    print("case              pairs  ours, s  peer, s  ratio  peak, MB  minimum")
    for name, patients, equalization in cases():
        # A fresh process gives the peak, since tracemalloc slows this code many times.
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            ours, minimum, peak = fresh.submit(fit, patients, equalization).result()
        R = vectors(patients, equalization)
        theirs, expected = peer(R)
        if abs(minimum - expected) > 1e-6:
            sys.exit(f"{name}: our minimum is {minimum}, and the peer's {expected}")
        print(
            f"{name:15} {len(R):7} {ours:8.2f} {theirs:8.2f} {ours / theirs:6.1f} "
            f"{peak:9.0f}  {minimum:.6f}",
            flush=True,
        )


if __name__ == "__main__":
    main(data_folder(*sys.argv[1:]))
