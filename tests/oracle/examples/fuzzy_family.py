"""IOL-GFMM, EIOL-GFMM and RFMNN in NumPy. Of equal boxes it takes the earlier."""

from collections import Counter
from types import SimpleNamespace

import numpy as np


def box(x, label, categories=()):
    tallies = [Counter([a]) for a in categories]
    return SimpleNamespace(
        v=np.array(x, float),
        w=np.array(x, float),
        label=label,
        count=1,
        tallies=tallies,
    )


def rows(case, numbers="X", categories="categories"):
    X = case[numbers]
    labels = case["y"] if numbers == "X" else [None] * len(X)
    return list(map(box, X, labels, case.get(categories, [()] * len(X))))


def losses(B, X, params):
    return np.clip(np.maximum(X.w - B.w, B.v - X.v) * np.array(params["gamma"]), 0, 1)


def belonging(B, X, params):
    numeric = 1 - losses(B, X, params).max(initial=0)
    if not B.tallies:
        return numeric
    shares = [h[a] / B.count for h, (a,) in zip(B.tallies, X.tallies, strict=True)]
    alpha = params["alpha"] if len(B.v) else 0
    return alpha * numeric + (1 - alpha) * np.mean(shares)


def simpson(B, X, params):
    return 1 - losses(B, X, params).mean() / 2


def joined(B, X):
    return SimpleNamespace(
        v=np.minimum(B.v, X.v),
        w=np.maximum(B.w, X.w),
        label=B.label,
        count=B.count + 1,
        tallies=[h + x for h, x in zip(B.tallies, X.tallies, strict=True)],
    )


def entropy(h):
    p = np.array(list(h.values())) / h.total()
    return -(p * np.log2(p)).sum()


def is_pure(B, H, params):
    pairs = zip(B.tallies, H.tallies, strict=True)
    Z = [entropy(new) - B.count / H.count * entropy(old) for old, new in pairs]
    summary = np.mean if params.get("entropy_test") == "mean" else np.max
    return not Z or summary(Z) <= params["delta"]


def meet(A, B):
    pairs = zip(A.tallies, B.tallies, strict=True)
    alike = [any(g[a] * B.count == h[a] * A.count for a in g) for g, h in pairs]
    return all(alike) and ((A.v <= B.w) & (B.v <= A.w)).all()


def may_grow(boxes, B, X, params):
    H = joined(B, X)
    rivals = [R for R in boxes if R.label != B.label]
    is_small = (H.w - H.v).max(initial=0) <= params["theta"]
    return is_small and is_pure(B, H, params) and not any(meet(H, R) for R in rivals)


def ranked(boxes, X, score, params):
    own = [B for B in boxes if B.label == X.label]
    return sorted(own, key=lambda B: -score(B, X, params))


def by_counts(tied, b, X):
    lone = [B for B in tied if b == 1 and B.count == 1]
    total = Counter()
    for B in tied:
        total[B.label] += B.count
    return lone[-1].label if lone else max(sorted(total), key=total.get)


def by_centres(tied, b, X):
    return min(tied, key=lambda B: np.abs((B.v + B.w) / 2 - X.v).sum()).label


def by_corners(tied, b, X):
    return min(tied, key=lambda B: (abs(B.v - X.v) + abs(B.w - X.v)).sum()).label


def answer(case, boxes, score, settle):
    labels = []
    for X in rows(case, "queries", "query_categories") if "queries" in case else []:
        b = [score(B, X, case["params"]) for B in boxes]
        tied = [B for B, b_i in zip(boxes, b, strict=True) if b_i == max(b)]
        labels.append(settle(tied, max(b), X))
    tallied = [
        vars(B) | {"tallies": [list(h.items()) for h in B.tallies]} for B in boxes
    ]
    return {"boxes": tallied, "labels": labels}


def improved(case):
    boxes, params = [], case["params"]
    for X in rows(case):
        for B in ranked(boxes, X, belonging, params):
            if belonging(B, X, params) == 1:
                vars(B).update(vars(joined(B, X)), v=B.v, w=B.w)
                break
            if may_grow(boxes, B, X, params):
                vars(B).update(vars(joined(B, X)))
                break
        else:
            boxes.append(X)
    settle = by_centres if params.get("tie_rule") == "manhattan" else by_counts
    return answer(case, boxes, belonging, settle)


def split(boxes, R, x, epsilon):
    depth = np.minimum(R.w - x, x - R.v)
    if depth.min() >= 0 and depth.max() > 0:
        j = np.where(depth > 0, depth, np.inf).argmin()
        upper = SimpleNamespace(**vars(R) | {"v": R.v.copy(), "w": R.w.copy()})
        R.w[j] = max(R.v[j], x[j] - epsilon)
        upper.v[j] = min(upper.w[j], x[j] + epsilon)
        boxes.append(upper)


def refined(case):
    boxes, params = [], case["params"]
    for X in rows(case):
        for B in ranked(boxes, X, simpson, params)[:1]:
            if simpson(B, X, params) == 1:
                break
            if may_grow(boxes, B, X, params):
                B.v, B.w = joined(B, X).v, joined(B, X).w
                break
        else:
            others = [R for R in boxes if R.label != X.label]
            boxes.append(X)
            for R in others:
                split(boxes, R, X.v, params.get("epsilon", 0.001))
    return answer(case, boxes, simpson, by_corners)
