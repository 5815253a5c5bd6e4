"""The fuzzy min-max estimators beside hyperbox-brain, and as the rows grow tenfold.

python -m tests.benchmarks.fuzzy_min_max [DATA_FOLDER]
"""

import importlib.util
import sys
from functools import partial
from random import Random

from reference.datasets.folder import data_folder
from reference.estimators.fuzzy_min_max import KNEFMNN, Agglo2, AggloSM, OnlineGFMM
from reference.experiments.fuzzy_min_max.folds import four_folds, joined
from reference.fuzzy_min_max import agglomerative, incremental, shortcuts
from reference.fuzzy_min_max.boxes import point
from tests.benchmarks.measure import peak_bytes, seconds


def learning_and_testing(folder, name):
    testing, *others = four_folds(folder, name)
    return joined(others), testing


def beside_the_peer(folder):
    import numpy as np
    from hbbrain.numerical_data.batch_learner import accel_agglo_gfmm
    from hbbrain.numerical_data.incremental_learner import onln_gfmm
    from threadpoolctl import threadpool_limits

    # Made anew for each fit, since the peer's online learner would go on from the last.
    online = partial(onln_gfmm.OnlineGFMM, theta=0.26, theta_min=0.26)
    merging = partial(
        accel_agglo_gfmm.AccelAgglomerativeLearningGFMM,
        theta=0.26,
        min_simil=0.8,
        simil_measure="short",
    )
    print("data set      step             ours, s  peer, s  ratio   boxes")
    for name in "yeast", "segmentation", "waveform":
        L, T = learning_and_testing(folder, name)
        arrays = np.array(L.X, float), np.array(L.y, int), np.array(T.X, float)
        for learner, ours, peer in (
            ("online", OnlineGFMM, online),
            ("AGGLO-2", Agglo2, merging),
        ):
            model, *mine = fit_then_predict(partial(ours, scale=False), L.X, L.y, T.X)
            with threadpool_limits(1):
                other, *theirs = fit_then_predict(peer, *arrays)
            for step, a, b in zip(("fit", "predict"), mine, theirs, strict=True):
                print(
                    f"{name:13} {learner:8}{step:8} {a:7.3f} {b:8.3f} {a / b:6.3f}"
                    f"   {len(model.boxes_)}, {len(other.V)}",
                    flush=True,
                )


def fit_then_predict(make, X, y, queries, repeats=2):
    """A model, and the least times to fit one and to predict with it the first time."""
    models = []
    fit = seconds(lambda: models.append(make().fit(X, y)), repeats)
    model = models[0]
    return model, fit, seconds(lambda: models.pop().predict(queries), repeats)


def the_largest_run(folder):
    L, _ = learning_and_testing(folder, "twonorm")
    model = AggloSM(scale=False)
    fit = partial(model.fit, L.X, L.y)
    time, megabytes = seconds(fit, repeats=1), peak_bytes(fit) / 1e6
    print(f"\nAGGLO-SM on twonorm: {time:.1f} s, {megabytes:.0f} MB allocated at most,")
    print(f"{len(model.boxes_)} boxes")


def beside_the_literal_forms(folder):
    L, _ = learning_and_testing(folder, "iris")
    patterns = list(map(point, L.X, L.y))
    print("\nlearner on iris  literal / shortcut")
    for name, literal, quick, *parameters in [
        ("online", incremental.learn, shortcuts.incremental.learn, 0.26),
        ("AGGLO-2", agglomerative.learn_2, shortcuts.agglomerative.learn_2, 0.26, 0.8),
        (
            "AGGLO-SM",
            agglomerative.learn_sm,
            shortcuts.agglomerative.learn_sm,
            0.26,
            0.8,
        ),
    ]:
        slow = seconds(partial(literal, patterns, *parameters), repeats=1)
        print(f"{name:16} {slow / seconds(partial(quick, patterns, *parameters)):.0f}")


def growth(folder):
    """From yeast's learning rows to ten times as many, each moved a little."""
    L, T = learning_and_testing(folder, "yeast")
    random = Random(0)
    X = [[x + random.gauss(0, 0.02) for x in row] for row in L.X * 10]
    print(f"\n{len(L.X)} to {len(X)} rows   fit, s    growth of: fit  predict  memory")
    for estimator in OnlineGFMM, Agglo2, AggloSM, KNEFMNN:
        costs = []
        for rows in len(L.X), len(X):
            sample = X[:rows], (L.y * 10)[:rows]
            _, *times = fit_then_predict(estimator, *sample, T.X, repeats=1)
            costs.append([*times, peak_bytes(partial(estimator().fit, *sample))])
        ratios = "".join(f"{b / a:8.1f}" for a, b in zip(*costs, strict=True))
        print(f"{estimator.__name__:20} {costs[0][0]:6.2f}{ratios:>35}", flush=True)


def main(folder):
    if importlib.util.find_spec("hbbrain"):
        beside_the_peer(folder)
    else:
        print("For the comparison with the peer: pip install hyperbox-brain==0.1.6")
    the_largest_run(folder)
    beside_the_literal_forms(folder)
    growth(folder)


if __name__ == "__main__":
    main(data_folder(*sys.argv[1:]))
