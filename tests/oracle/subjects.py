"""Other people's programs, as functions of a case. None is changed or patched."""

from importlib import import_module

import numpy as np


def manhattan_1nn(case):
    from sklearn.neighbors import KNeighborsClassifier

    model = KNeighborsClassifier(1, metric="manhattan", algorithm="brute")
    return model.fit(case["X"], case["y"]).predict(case["queries"])


def highs(case):
    from scipy import sparse
    from scipy.optimize import linprog

    R = np.array(case["vectors"])
    P, n = R.shape
    result = linprog(
        [0] * n + case["prices"],
        A_ub=-sparse.hstack([R, sparse.eye(P)]),
        b_ub=-np.ones(P),
        bounds=[(None, None)] * n + [(0, None)] * P,
    )
    return {"w": result.x[:n]}


def scipy_friedman(case):
    from scipy.stats import friedmanchisquare, rankdata

    table = np.array(case["table"]) * (-1 if case["higher_is_better"] else 1)
    statistic, p = friedmanchisquare(*table.T)
    ranks = rankdata(table, axis=1).mean(axis=0)
    return {"mean_ranks": ranks, "statistic": statistic, "p": p}


def scipy_wilcoxon(case, method="auto"):
    from scipy.stats import wilcoxon

    a, b = case["a"], case["b"]
    return {"p": wilcoxon(a, b, alternative=case["alternative"], method=method).pvalue}


def imblearn(kind, **settings):
    """An editor of imbalanced-learn, set to treat all classes alike."""

    def select(case):
        from imblearn import under_sampling

        k = case["params"].get("k", 3)
        if kind != "CondensedNearestNeighbour":
            settings.update(n_neighbors=k, kind_sel="mode")
        editor = getattr(under_sampling, kind)(sampling_strategy="all", **settings)
        editor.fit_resample(case["X"], case["y"])
        return editor.sample_indices_

    return select


def hyperbox_brain(module, kind):
    """Beware: with θ = 0, its online learner never returns while a row is wrong."""
    names = {"k": "k_neighbors", "sigma": "min_simil", "measure": "simil_measure"}
    measures = {
        "shortest": "short",
        "longest": "long",
        "mid-min": "mid",
        "mid-max": "mid",
    }

    def learn(case):
        params = {names.get(name, name): v for name, v in case["params"].items()}
        if measure := params.get("simil_measure"):
            side = "min" if measure == "mid-min" else "max"
            params.update(simil_measure=measures[measure], asimil_type=side)
        model = getattr(import_module(f"hbbrain.numerical_data.{module}"), kind)(
            **params
        )
        model.fit(np.array(case["X"], float), np.array(case["y"]))
        boxes = zip(model.V, model.W, model.C, strict=True)
        return {"boxes": [{"v": v, "w": w, "label": c} for v, w, c in boxes]}

    return learn


def hyperbox_brain_membership(case):
    from hbbrain.utils.membership_calc import membership_func_gfmm

    v, w, lower, upper, gamma = (np.array(case[name], float) for name in case)
    return membership_func_gfmm(lower, upper, v[None], w[None], gamma)[0]


HYPERBOX_BRAIN = {
    "membership": hyperbox_brain_membership,
    "gfmm-online": hyperbox_brain("incremental_learner.onln_gfmm", "OnlineGFMM"),
    "fmnn": hyperbox_brain("incremental_learner.fmnn", "FMNNClassifier"),
    "efmnn": hyperbox_brain("incremental_learner.efmnn", "EFMNNClassifier"),
    "knefmnn": hyperbox_brain("incremental_learner.knefmnn", "KNEFMNNClassifier"),
    "agglo-sm": hyperbox_brain("batch_learner.agglo_gfmm", "AgglomerativeLearningGFMM"),
    "agglo-2": hyperbox_brain(
        "batch_learner.accel_agglo_gfmm", "AccelAgglomerativeLearningGFMM"
    ),
}
gfmm_online = HYPERBOX_BRAIN["gfmm-online"]
