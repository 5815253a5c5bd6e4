"""GFMM against four classifiers of scikit-learn, which the paper used too."""

from functools import partial
from pathlib import Path

from reference.experiments.fuzzy_min_max.fits import Run
from reference.experiments.fuzzy_min_max.folds import four_folds
from reference.experiments.fuzzy_min_max.networks import TunedOutcomes
from reference.experiments.fuzzy_min_max.tuning import tuned
from reference.experiments.search import Method

GFMM = ("online", "AGGLO-2")


def six_classifiers(data: Path, gfmm: TunedOutcomes, run: Run) -> TunedOutcomes:
    """Fuzzy Table IX: the two tuned GFMM learners, Naive Bayes, k-NN, SVM and a tree.

    All are tuned in the same way, on the paper's grids.

    Decision: the tree has `random_state=0`, so that a run can be repeated.
    """
    folds = four_folds(data, gfmm.dataset)
    others = {name: tuned(method, folds, run) for name, method in _methods().items()}
    return TunedOutcomes(gfmm.dataset, {**gfmm.outcomes, **others})


def _methods() -> dict[str, Method]:
    from sklearn.naive_bayes import GaussianNB
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.svm import SVC
    from sklearn.tree import DecisionTreeClassifier

    C = [2.0**power for power in range(-5, 16, 2)]
    gamma = [2.0**power for power in range(-15, 4, 2)]
    tree = partial(DecisionTreeClassifier, random_state=0)
    return {
        "Bayes": Method(GaussianNB, {}),
        "k-NN": Method(KNeighborsClassifier, {"n_neighbors": range(3, 31)}),
        "SVM": Method(partial(SVC, kernel="rbf"), {"C": C, "gamma": gamma}),
        "tree": Method(tree, {"max_depth": [*range(3, 31), None]}),
    }
