"""Every classifier's accuracy with no options, beside two baselines.

python3 -m tests.benchmarks.defaults [DATA_FOLDER]
"""

import sys
from random import Random

from reference import datasets
from reference.datasets.folder import data_folder
from reference.evaluation import stratified_k_fold
from reference.experiments import validate
from reference.traces.methods import MODELS

MAJORITY = "majority class"
ON_NUMBERS = [name for name in MODELS if name not in ("lernmatrix-original", "ranked")]
FROM_UCI = "glass", "ionosphere", "heart.statlog", "sonar", "ecoli", "balance.scale"


def from_scikit(name, rows=None):
    from sklearn import datasets as scikit_data

    X, y = getattr(scikit_data, f"load_{name}")(return_X_y=True)
    return X[:rows].tolist(), y[:rows].tolist()


def ten_sets(data):
    sets = {name: from_scikit(name) for name in ("iris", "wine")}
    sets["cancer"] = from_scikit("breast_cancer")
    sets["digits"] = from_scikit("digits", rows=400)
    for name in FROM_UCI:
        read = datasets.read(data / "uci" / f"{name}.arff")
        sets[name.partition(".")[0]] = read.X, read.y
    return sets


def sets_with_gaps():
    """Hepatitis, and two sets that lose a tenth of their values at random."""
    hepatitis = datasets.hepatitis()
    sets = {"hepatitis": (hepatitis.X, hepatitis.y)}
    for name in "iris", "wine":
        (X, y), chance = from_scikit(name), Random(0)
        sets[name] = [[None if chance.random() < 0.1 else v for v in x] for x in X], y
    return sets


def set_of_bits():
    X, y = from_scikit("digits", rows=400)
    return {"digits": ([[int(value >= 8) for value in x] for x in X], y)}


def accuracies(sets, names):
    """By model and then by set, pooled over three stratified folds."""
    from sklearn.dummy import DummyClassifier
    from sklearn.impute import SimpleImputer
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler

    models = {
        MAJORITY: DummyClassifier(),
        "scaled 1-NN": make_pipeline(
            SimpleImputer(), MinMaxScaler(), KNeighborsClassifier(1)
        ),
    }
    models |= {name: MODELS[name].estimator() for name in names}
    return {
        name: {
            title: validate(model, X, y, stratified_k_fold(y, 3)).accuracy
            for title, (X, y) in sets.items()
        }
        for name, model in models.items()
    }


def print_table(sets, names):
    print("| Model |", " | ".join(sets), "| Mean |")
    print("|---|" + "--:|" * (len(sets) + 1))
    for name, row in accuracies(sets, names).items():
        figures = [*row.values(), sum(row.values()) / len(row)]
        print(f"| {name} |", " | ".join(f"{100 * float(a):.1f}" for a in figures), "|")
    print()


if __name__ == "__main__":
    print_table(ten_sets(data_folder(*sys.argv[1:])), ON_NUMBERS)
    print_table(sets_with_gaps(), ["ranked"])
    print_table(set_of_bits(), ["lernmatrix-original"])
