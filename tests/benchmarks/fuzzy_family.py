"""The fuzzy family beside hyperbox-brain, and on the inputs that suit it least.

python -m tests.benchmarks.fuzzy_family [DATA_FOLDER]
"""

import importlib.util
import sys
from functools import partial
from random import Random

from reference.datasets.folder import data_folder
from reference.estimators import EIOLGFMM, IOLGFMM, RFMNN, RandomHyperboxes
from tests.benchmarks.fuzzy_min_max import fit_then_predict, learning_and_testing
from tests.benchmarks.measure import in_turns


def fit(make, X, y):
    """Made anew for each fit, since the peer would go on from the last."""
    return make().fit(X, y)


def first_prediction(models, queries):
    """Each model predicts once, so that ours has to build its grid every time."""
    return models.pop().predict(queries)


def beside_the_peer(folder, repeats=5):
    import numpy as np
    from hbbrain.numerical_data.incremental_learner.iol_gfmm import ImprovedOnlineGFMM
    from hbbrain.numerical_data.incremental_learner.rfmnn import RFMNNClassifier
    from threadpoolctl import threadpool_limits

    print("data set      step             ours, s  peer, s  ratio   boxes")
    for name in "yeast", "segmentation", "waveform":
        L, T = learning_and_testing(folder, name)
        X, y, queries = np.array(L.X, float), np.array(L.y, int), np.array(T.X, float)
        for learner, ours, peer in (
            ("IOL", partial(IOLGFMM, scale=False), partial(ImprovedOnlineGFMM, 0.26)),
            ("RFMNN", partial(RFMNN, scale=False), partial(RFMNNClassifier, 0.26)),
        ):
            mine, other = [fit(ours, L.X, L.y) for _ in range(repeats)], fit(peer, X, y)
            boxes = f"{mine[0].size_}, {len(other.V)}"
            steps = {
                "fit": (partial(fit, ours, L.X, L.y), partial(fit, peer, X, y)),
                "predict": (
                    partial(first_prediction, mine, T.X),
                    partial(other.predict, queries),
                ),
            }
            for step, calls in steps.items():
                with threadpool_limits(1):
                    a, b = in_turns(*calls, repeats=repeats)
                times = f"{a:7.3f} {b:8.3f} {a / b:6.3f}"
                print(f"{name:13} {learner:8}{step:8} {times}   {boxes}", flush=True)


def on_random_labels():
    """No box can grow far if the classes mingle, so nearly every row makes one."""
    random = Random(0)
    print("\nestimator         features     rows  fit, s  ms to predict a row  boxes")
    for estimator, features, value in [
        (IOLGFMM, "1 number", lambda: [random.random()]),
        (RandomHyperboxes, "1 number", lambda: [random.random()]),
        (RFMNN, "20 numbers", lambda: [random.random() for _ in range(20)]),
        (EIOLGFMM, "10 words", lambda: random.choices("abcd", k=10)),
    ]:
        for rows in 1000, 2000:
            X, y = [value() for _ in range(rows + 100)], random.choices("ab", k=rows)
            model, a, b = fit_then_predict(estimator, X[:rows], y, X[rows:], repeats=1)
            costs = f"{a:7.2f} {10 * b:20.2f} {model.size_:6}"
            print(f"{estimator.__name__:17} {features:10} {rows:6} {costs}", flush=True)


def main(folder):
    if importlib.util.find_spec("hbbrain"):
        beside_the_peer(folder)
    else:
        print("For the comparison with the peer: pip install hyperbox-brain==0.1.6")
    on_random_labels()


if __name__ == "__main__":
    main(data_folder(*sys.argv[1:]))
