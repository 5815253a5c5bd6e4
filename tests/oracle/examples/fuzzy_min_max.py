"""Fuzzy min-max networks in NumPy. Of equal boxes it takes the earlier."""

import numpy as np


def loss(z, gamma):
    return np.clip(z * np.array(gamma), 0, 1)


def belonging(v, w, lower, upper, gamma):
    return 1 - np.maximum(loss(upper - w, gamma), loss(v - lower, gamma)).max(axis=-1)


def simpson(v, w, x, _, gamma):
    return 1 - (loss(x - w, gamma) + loss(v - x, gamma)).mean(axis=-1) / 2


def membership(case):
    return belonging(**{name: np.array(value) for name, value in case.items()})


def four_cases(i, k, x):
    """Contract two sides, each [v, w], in place."""
    if i[0] <= k[0] and i[1] <= k[1]:
        i[1] = k[0] = (i[1] + k[0]) / 2
    elif k[0] <= i[0] and k[1] <= i[1]:
        i[0] = k[1] = (k[1] + i[0]) / 2
    else:
        cut_outer(i, k, upward=k[1] - i[0] <= i[1] - k[0])


def nine_cases(i, k, x):
    if (i == k).all():
        low, high = (i, k) if x == i[1] else (k, i)
        low[1] = high[0] = (i[0] + i[1]) / 2
    elif (i[0] - k[0]) * (i[1] - k[1]) > 0:
        four_cases(i, k, x)
    else:
        cut_outer(i, k, upward=k[1] - i[0] < i[1] - k[0])


def cut_outer(i, k, upward):
    """Cut the wider side, so that i ends up above k, or else below."""
    if i[1] - i[0] > k[1] - k[0]:
        i[:] = (k[1], i[1]) if upward else (i[0], k[0])
    else:
        k[:] = (k[0], i[0]) if upward else (i[1], k[1])


def part(B_i, B_k, x, contract):
    """A box is an array with a row [v, w] for each axis."""
    depth = np.minimum(B_i[:, 1] - B_k[:, 0], B_k[:, 1] - B_i[:, 0])
    depth[np.ptp(np.hstack([B_i, B_k]), axis=1) == 0] = np.inf
    j = depth.argmin()
    if 0 < depth[j] < np.inf:
        contract(B_i[j], B_k[j], x[j])


def hull(A, B):
    return np.stack([np.minimum(A, B)[:, 0], np.maximum(A, B)[:, 1]], axis=1)


def answer(boxes):
    return {"boxes": [{"v": B[:, 0], "w": B[:, 1], "label": c} for B, c in boxes]}


def points(case):
    X = np.array(case["X"], dtype=float)
    return list(zip(np.stack([X, X], axis=2), case["y"], strict=True))


def online(case, score=belonging, tries=None, size=np.max, contract=four_cases):
    theta, gamma = case["params"]["theta"], case["params"]["gamma"]
    boxes = []
    for X, label in points(case):
        own = [B for B, c in boxes if c == label]
        b = np.array([score(*B.T, *X.T, gamma) for B in own])
        if (b == 1).any():
            continue
        for i in np.argsort(-b, kind="stable")[:tries]:
            if size(np.diff(hull(own[i], X))) <= theta:
                own[i][:] = hull(own[i], X)
                for B_k in [B for B, c in boxes if c != label]:
                    part(own[i], B_k, X[:, 0], contract)
                break
        else:
            boxes.append((X, label))
    return answer(boxes)


def fmnn(case):
    return online(case, simpson, tries=1, size=np.mean)


def efmnn(case):
    return online(case, simpson, tries=1, contract=nine_cases)


def knefmnn(case):
    return online(case, simpson, tries=case["params"]["k"], contract=nine_cases)


def similarity(A, B, measure, gamma):
    middle = belonging(*A.T, *B.T, gamma), belonging(*B.T, *A.T, gamma)
    return {
        "shortest": belonging(*A.T, *B.T[::-1], gamma),
        "longest": belonging(*A.T[::-1], *B.T, gamma),
        "mid-min": min(middle),
        "mid-max": max(middle),
    }[measure]


def worth(boxes, i, h, theta, sigma, measure, gamma):
    """The similarity of two boxes, or -1 if they may not merge."""
    (A, label), (B, other) = boxes[i], boxes[h]
    s, H = similarity(A, B, measure, gamma), hull(A, B)
    if i == h or label != other or s < sigma or np.diff(H).max() > theta:
        return -1
    rivals = [R for R, c in boxes if c != label]
    meets = [((R[:, 0] <= H[:, 1]) & (H[:, 0] <= R[:, 1])).all() for R in rivals]
    return -1 if any(meets) else s


def merge(boxes, i, h):
    boxes[min(i, h)] = hull(boxes[i][0], boxes[h][0]), boxes[i][1]
    del boxes[max(i, h)]


def agglo_sm(case):
    boxes = points(case)
    while True:
        places = range(len(boxes))
        s = np.array(
            [[worth(boxes, i, h, **case["params"]) for h in places] for i in places]
        )
        if s.max() < 0:
            return answer(boxes)
        merge(boxes, *np.unravel_index(s.argmax(), s.shape))


def agglo_2(case):
    boxes, before = points(case), None
    while len(boxes) != before:
        before, i = len(boxes), 0
        while i < len(boxes):
            s = [worth(boxes, i, h, **case["params"]) for h in range(len(boxes))]
            h = np.argmax(s)
            if s[h] >= 0:
                merge(boxes, i, h)
            i += s[h] < 0 or h > i
    return answer(boxes)


def pruning(case):
    v, w, c = (np.array([B[key] for B in case["boxes"]]) for key in ("v", "w", "label"))
    y, params = np.array(case["y"]), case["params"]
    b = np.array([belonging(v, w, x, x, params["gamma"]) for x in np.array(case["X"])])
    winner = b.argmax(axis=1)
    won = np.bincount(winner, minlength=len(c))
    right = np.bincount(winner, c[winner] == y, minlength=len(c))
    good = right >= params["threshold"] * won
    options = [np.flatnonzero(good & (won > 0)), np.flatnonzero(good)]

    def errors(kept):
        return np.sum(c[kept[b[:, kept].argmax(axis=1)]] != y)

    return min(filter(len, options), key=errors, default=range(len(c)))
