"""Other people's programs, as functions of a case. None is changed or patched."""

from importlib import import_module

import numpy as np

UNLABELLED = -1  # hyperbox-brain's label for no label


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


def _tallied(model, case):
    """The answer of one of the family's networks, with any counts and tallies."""
    boxes = [{"label": c, "v": [], "w": []} for c in model.C]
    for key, name in ("v", "V"), ("w", "W"), ("count", "N_samples"), ("tallies", "D"):
        for B, value in zip(boxes, getattr(model, name, []), strict=False):
            B[key] = value
    for B in boxes:
        if any(None in x for x in case["X"]):  # its ends for a missing value are wider
            B["v"], B["w"] = np.clip(B["v"], 0, 1), np.clip(B["w"], 0, 1)
        B["label"] = None if B["label"] == UNLABELLED else B["label"]
        B["tallies"] = [list(h.items()) for h in B.get("tallies", [])]
    if "queries" not in case:
        return {"boxes": boxes}
    options = {}
    if case["params"].get("tie_rule") == "manhattan":
        from hbbrain.constants import MANHATTAN_DIS

        options["type_boundary_handling"] = MANHATTAN_DIS
    queries = _table(case["queries"], case.get("query_categories"))
    return {"boxes": boxes, "labels": model.predict(queries, **options)}


def _table(numbers, categories=None):
    if categories is None:
        return np.array(numbers, float)
    pairs = zip(np.array(numbers, float).tolist(), categories, strict=True)
    return np.array([[*x, *a] for x, a in pairs], object)


def _labels(case):
    return np.array([UNLABELLED if c is None else c for c in case["y"]])


def iol_gfmm(case):
    from hbbrain.numerical_data.incremental_learner.iol_gfmm import ImprovedOnlineGFMM

    model = ImprovedOnlineGFMM(case["params"]["theta"], case["params"]["gamma"])
    return _tallied(model.fit(_table(case["X"]), _labels(case)), case)


def eiol_gfmm(case):
    from hbbrain.mixed_data.eiol_gfmm import ExtendedImprovedOnlineGFMM

    params, n, r = case["params"], len(case["X"][0]), len(case["categories"][0])
    model = ExtendedImprovedOnlineGFMM(
        **{name: params[name] for name in ("theta", "gamma", "delta", "alpha")}
    )
    model.fit(
        _table(case["X"], case["categories"]),
        _labels(case),
        categorical_features=list(range(n, n + r)),
        type_cat_expansion=["every", "mean"].index(params["entropy_test"]),
    )
    return _tallied(model, case)


def rfmnn(case):
    from hbbrain.numerical_data.incremental_learner.rfmnn import RFMNNClassifier

    model = RFMNNClassifier(case["params"]["theta"], case["params"]["gamma"])
    return _tallied(model.fit(_table(case["X"]), _labels(case)), case)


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
    "iol-gfmm": iol_gfmm,
    "eiol-gfmm": eiol_gfmm,
    "rfmnn": rfmnn,
}
gfmm_online = HYPERBOX_BRAIN["gfmm-online"]
