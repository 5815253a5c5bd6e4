"""The paper's seven rivals, by their nearest counterparts in scikit-learn.

The paper ran WEKA. These follow its settings where scikit-learn has them, but they are
other programs, and their scores are not expected to equal the printed ones.
"""

import warnings
from collections.abc import Sequence
from fractions import Fraction
from statistics import mean
from typing import Any

from reference.evaluation import balanced_accuracy
from reference.experiments.lernmatrix.keel import Partition


def measure(folds: Sequence[Partition]) -> dict[str, Fraction]:
    """Each counterpart's mean balanced accuracy over the folds."""
    from sklearn.exceptions import ConvergenceWarning

    features = len(folds[0][0].feature_names)
    with warnings.catch_warnings():
        # WEKA's MLP also stops after a fixed number of passes, converged or not.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return {
            name: mean(
                balanced_accuracy(T.y, model.fit(L.X, L.y).predict(T.X))
                for L, T in folds
            )
            for name, model in _counterparts(features).items()
        }


def _counterparts(features: int) -> dict[str, Any]:
    from sklearn.ensemble import AdaBoostClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import GaussianNB
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.neural_network import MLPClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler
    from sklearn.svm import SVC
    from sklearn.tree import DecisionTreeClassifier

    tree = DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, random_state=0
    )
    network = MLPClassifier(
        hidden_layer_sizes=[(features + 2) // 2],
        activation="logistic",
        solver="lbfgs",
        max_iter=500,
        random_state=0,
    )
    return {
        "Naive Bayes": GaussianNB(),
        "3-NN": make_pipeline(MinMaxScaler(), KNeighborsClassifier(3)),
        "C4.5": tree,
        "Logit": make_pipeline(
            MinMaxScaler(), LogisticRegression(C=1e8, max_iter=1000)
        ),
        # On raw values, as WEKA's LibSVM runs by default.
        "SVM": SVC(kernel="poly", degree=3, gamma=1, max_iter=10**7),
        "MLP": make_pipeline(MinMaxScaler(), network),
        "AdaBoost": AdaBoostClassifier(tree, n_estimators=10, random_state=0),
    }
