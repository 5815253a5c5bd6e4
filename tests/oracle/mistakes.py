"""Plausible mistakes, each planted in a correct example by changing its source."""

# The lines quoted here are clearer unbroken.
# ruff: noqa: E501

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

EXAMPLES = {
    "johnson-mobius": "lernmatrix:johnson_mobius",
    "lernmatrix-original": "lernmatrix:original",
    "lm-tau9": "lernmatrix:tau9",
    "gamma": "gamma:classifier",
    **{
        name: f"gamma:{name.replace('-', '_')}"
        for name in "gamma-g gbs gabriel-graph relative-neighbourhood-graph "
        "maximum-similarity-graph enn gge rnge mseditb renn all-knn cnn snn gcnn".split()
    },
    "gfmm-online": "fuzzy_min_max:online",
    **{
        name: f"fuzzy_min_max:{name.replace('-', '_')}"
        for name in "membership fmnn efmnn knefmnn agglo-sm agglo-2 pruning".split()
    },
    "cpl-minimum": "ranked:cpl_minimum",
    "ranked": "ranked:ranked",
    **{name: f"rank_tests:{name}" for name in ("friedman", "holm", "wilcoxon")},
    "iman-davenport": "rank_tests:iman_davenport",
    "density-preserving-folds": "folds:density_preserving_folds",
    "iol-gfmm": "fuzzy_family:improved",
    "eiol-gfmm": "fuzzy_family:improved",
    "rfmnn": "fuzzy_family:refined",
}


def example(contract):
    module, function = EXAMPLES[contract].split(":")
    return getattr(import_module(f"tests.oracle.examples.{module}"), function)


class Mistake(NamedTuple):
    """`ours` says that it breaks a decision of ours, and not the paper."""

    contract: str
    name: str
    right: str
    wrong: str
    ours: bool = False

    def planted(self):
        module, function = EXAMPLES[self.contract].split(":")
        source = (Path(__file__).parent / "examples" / f"{module}.py").read_text(
            "utf-8"
        )
        assert source.count(self.right) == 1, self
        namespace = {}
        exec(source.replace(self.right, self.wrong), namespace)
        return namespace[function]


def each(contracts, *mistake):
    return [Mistake(contract, *mistake) for contract in contracts.split()]


OURS = True
IN_FLOATS = "(values.astype(float) - np.float64(minimum)) * 10.0**decimals"

# fmt: off
LERNMATRIX = [
    *each("johnson-mobius", "writing the ones first",
          "np.arange(e.max())[::-1]", "np.arange(e.max())"),
    *each("johnson-mobius", "subtracting the minimum only if it is negative",
          "values, values.min(),", "values, min(0, values.min()),"),
    *each("johnson-mobius lm-tau9", "truncating in floats",
          "(values - minimum) * 10**decimals", IN_FLOATS, OURS),
    *each("johnson-mobius lm-tau9", "rounding where digits are to be cut",
          "np.floor(scaled)", "np.floor(scaled + Decimal('0.5'))", OURS),
    *each("johnson-mobius lm-tau9", "cutting digits before the minimum is subtracted",
          "(values - minimum) * 10**decimals",
          "np.floor(values * 10**decimals) - np.floor(minimum * 10**decimals)", OURS),
    *each("lernmatrix-original", "learning nothing from a zero",
          '2 * np.array(case["X"]) - 1', 'np.array(case["X"])'),
    *each("lernmatrix-original", "keeping only the last pattern of a class",
          "np.add.at(M, y, 2 *", "M.__setitem__(y, 2 *"),
    *each("lernmatrix-original", "recalling with -1 for a zero",
          'np.array(case["queries"]) @', '(2 * np.array(case["queries"]) - 1) @'),
    *each("lm-tau9", "the first nearest row in place of eq. (65)",
          "distances == distances.min(axis=1, keepdims=True)",
          "np.arange(len(e)) == distances.argmin(axis=1)[:, None]"),
    *each("lm-tau9", "the last nearest row in place of eq. (65)",
          "distances == distances.min(axis=1, keepdims=True)",
          "np.arange(len(e))[::-1] == distances[:, ::-1].argmin(axis=1)[:, None]"),
    *each("lm-tau9", "a majority of the nearest rows in place of eq. (65)",
          " / members.sum(axis=0)", ""),
    *each("lm-tau9", "the smallest class that has a nearest row",
          "nearest @ members /", "(nearest @ members > 0) /"),
    *each("lm-tau9", "Euclidean distance",
          "np.abs(q[:, None] - e)", "np.square(q[:, None] - e)"),
    *each("lm-tau9", "leaving out τ[9]",
          "np.abs(q[:, None] - e)", "np.maximum(q[:, None] - e, 0)"),
    *each("lm-tau9", "a power of ten for each feature",
          "places(X))", "np.array([places(f) for f in X.T], dtype=object))", OURS),
    *each("lm-tau9", "taking the power of ten from the queries too",
          "places(X))", "max(places(X), places(Q)))", OURS),
    *each("lm-tau9", "Chebyshev distance",
          'e).sum(axis=2)',
          'e).max(axis=2)'),
    *each("lm-tau9", "keeping one of several equal rows",
          'members = np.equal.outer(case["y"], classes).astype(int)',
          'first = [i for i, r in enumerate(zip(case["X"], case["y"])) if r not in list(zip(case["X"], case["y"]))[:i]]\n    members = np.equal.outer(case["y"], classes) * np.isin(np.arange(len(e)), first)[:, None]'),
    *each("lm-tau9", "taking a negative value for 0",
          'as_decimals(case["X"]), as',
          'as_decimals(np.maximum(case["X"], 0)), as'),
    *each("lm-tau9", "a code of 64 bits at most",
          'np.abs(q[:, None] - e)',
          'np.abs(q.clip(max=64)[:, None] - e.clip(max=64))'),
    *each("lm-tau9", "integers of one byte",
          'np.abs(q[:, None] - e)',
          'np.abs(q[:, None] % 256 - e % 256)'),
    *each("lm-tau9", "leaving out the last features",
          'e).sum(axis=2)',
          'e)[..., :4].sum(axis=2)'),
    *each("lm-tau9", "two decimals at most",
          'places(X))',
          'min(2, places(X)))', OURS),
]

GAMMA = [
    *each("gamma-g", "< in place of ≤", '<= case["theta"]', '< case["theta"]'),
    *each("gamma-g", "comparing the numbers of ones",
          "np.sum(x != y[extra:])", "abs(x.sum() - y[extra:].sum())"),
    *each("gamma-g", "padding the shorter word with zeros",
          "return extra +", "return y[:extra].sum() +", OURS),
    *each("gamma-g", "aligning the words on the left", "y[extra:]", "y[: len(x)]", OURS),
    *each("gamma", "a sum in place of the mean of eq. (5)",
          " / members.sum(axis=0)", ""),
    *each("gamma", "starting at θ = 1",
          "range(e.max(axis=0).min() + 1)", "range(1, e.max(axis=0).min() + 2)"),
    *each("gamma", "stopping before θ = ρ", ".min() + 1)", ".min())"),
    *each("gamma", "stopping at the greatest range", ".min() + 1)", ".max() + 1)"),
    *each("gamma", "going on with the tied classes alone",
          "classes[c == c.max()]", "tied[(t := c[np.isin(classes, tied)]) == t.max()]"),
    *each("gamma", "ignoring the weights", "@ w @", "@ (w > 0).astype(int) @"),
    *each("gamma", "moving a query below the range to its end",
          "np.abs(e - query)", "np.abs(e - np.maximum(query, 0))", OURS),
    *each("gamma", "one power of ten for all features",
          "places(column) for", "places(X) for", OURS),
    *each("gbs", "< in place of ≤", "<= spread", "< spread"),
    *each("gbs", "the variance in place of σ",
          "(e[:, None] - e) ** 2", "np.abs(e[:, None] - e)"),
    *each("gbs", "the divisor N", "N * (N - 1) <=", "N * N <=", OURS),
    *each("gbs", "σ in floats", "(e[:, None] - e) ** 2 * N * (N - 1) <= spread",
          'abs((F := np.array(case["X"]))[:, None] - F) <= F.std(axis=0, ddof=1)', OURS),
    *each("gabriel-graph", "leaving out the squares",
          "d[:, None] ** 2 + d**2 < d[..., None] ** 2", "d[:, None] + d < d[..., None]"),
    *each("gabriel-graph gge", "parting a pair on equality",
          "d**2 < d[..., None] ** 2)",
          "d**2 + 99 * ~(others(d)[:, None] & others(d)) <= d[..., None] ** 2)", OURS),
    *each("relative-neighbourhood-graph rnge", "Gabriel's condition",
          "np.maximum(d[:, None], d) <", "np.hypot(d[:, None], d) <"),
    *each("relative-neighbourhood-graph rnge", "parting a pair on equality",
          "np.maximum(d[:, None], d) <",
          "np.maximum(d[:, None], d) + 99 * ~(others(d)[:, None] & others(d)) <=", OURS),
    *each("maximum-similarity-graph", "one arc where several rows are most similar",
          'np.argwhere(nearest(np.array(case["d"]), 1))',
          'list(dict(np.argwhere(nearest(np.array(case["d"]), 1))).items())'),
    *each("maximum-similarity-graph", "arcs the wrong way round",
          'np.array(case["d"]), 1))', 'np.array(case["d"]), 1).T)'),
    *each("enn renn all-knn", "a point among its own neighbours",
          "np.where(others(d), d, np.inf)", "d"),
    *each("enn", "deleting while scanning",
          "return np.flatnonzero(survives(nearest(d, k), y, np.max))",
          "S = list(range(len(y)))\n    for x in range(len(y)):\n"
          "        fine = survives(nearest(d[np.ix_(S, S)], k), y[S], np.max)\n"
          "        S = S if fine[S.index(x)] else [s for s in S if s != x]\n    return S"),
    *each("enn", "a Euclidean distance that reads only the first feature",
          'return np.array(case["d"]), np',
          'x = np.array(case["X"])[:, 0]\n'
          '    d = abs(x[:, None] - x) if "dissimilarity" in case["params"] else case["d"]\n'
          '    return np.array(d), np'),
    *each("enn", "deleting on any enemy",
          "<= (votes * members).sum(axis=1)", "== 0"),
    *each("enn", "pooling the enemies of all classes",
          "nearest(d, k), y, np.max", "nearest(d, k), y, np.sum", OURS),
    *each("enn", "exactly k neighbours, whatever ties",
          "(apart <= radius[:, None])",
          '(apart.argsort(kind="stable").argsort() < k)', OURS),
    *each("enn gge rnge mseditb", "deleting on a tied vote",
          "axis=1) <= (votes * members).sum(axis=1)",
          "axis=1) < np.maximum(1, (votes * members).sum(axis=1))", OURS),
    *each("gge rnge", "deleting on any enemy",
          "<= (votes * members).sum(axis=1)", "== 0", OURS),
    *each("gge", "the relative neighbourhood graph",
          "survives(gabriel(d)", "survives(relative(d)"),
    *each("mseditb", "leaving out the predecessors", "arcs | arcs.T", "arcs"),
    *each("mseditb", "counting a mutual neighbour twice",
          "arcs | arcs.T", "1 * arcs + arcs.T", OURS),
    *each("renn", "a single round", "_ in y:\n        if len(S)", "_ in [0]:\n        if len(S)"),
    *each("all-knn", "the round of k neighbours alone", "nearest(d, j + 1)", "nearest(d, k)"),
    *each("all-knn", "deleting between rounds",
          "return np.flatnonzero(np.all(rounds, axis=0))",
          "S = np.arange(len(y))\n    for j in range(k):\n        if len(S):\n"
          "            S = S[survives(nearest(d[np.ix_(S, S)], j + 1), y[S], np.max)]\n"
          "    return S"),
    *each("cnn", "adding the rows that 1-NN gets right",
          "]] != y[x]:", "]] == y[x] and x not in S:"),
    *each("cnn", "a single pass", "_ in y:\n        for x", "_ in [0]:\n        for x", OURS),
    *each("snn", "a selective set that is not the smallest",
          "for size in range(len(y))", "for size in backwards"),
    *each("snn", "a friend no nearer than the enemy",
          "related = d <", "related = (y[:, None] == y) & (d <= least(d, y[:, None] != y)"
          "[:, None])\n    _ = d <"),
    *each("gcnn", "absorbing with no margin", "<= margin", "<= 0"),
    *each("gcnn", "absorbing on equality", "<= margin", "< max(margin, 0.01)"),
    *each("gcnn", "adding the first row in place of the most voted",
          ".sum(axis=0).argmax()", ".sum(axis=0).argmax() * 0 - 1"),
]

FUZZY = [
    *each("membership", "a ramp that does not stop at 1",
          "np.array(gamma), 0, 1)", "np.array(gamma), 0, None)"),
    *each("membership", "the mean of the axes in place of the worst",
          "gamma)).max(axis=-1)", "gamma)).mean(axis=-1)"),
    *each("membership", "swapping the ends of the input",
          "loss(upper - w, gamma), loss(v - lower,", "loss(lower - w, gamma), loss(v - upper,"),
    *each("membership", "one γ for all features", "np.array(gamma), 0", "np.ravel(gamma)[0], 0"),
    *each("gfmm-online fmnn efmnn knefmnn", "< in place of ≤ in the test of size",
          "X))) <= theta", "X))) < theta"),
    *each("gfmm-online efmnn", "bounding the mean side", "size=np.max", "size=np.mean"),
    *each("gfmm-online", "trying the best box alone", "tries=None", "tries=1"),
    *each("gfmm-online fmnn", "growing the oldest box, not the best",
          'np.argsort(-b, kind="stable")', "np.arange(len(b))"),
    *each("gfmm-online", "an overlap test for a new box",
          "boxes.append((X, label))",
          "[part(X, B, X[:, 0], contract) for B, c in boxes if c != label]\n"
          "            boxes.append((X, label))"),
    *each("gfmm-online fmnn", "missing overlap case 1",
          "i[1] = k[0] = (i[1] + k[0]) / 2", "pass"),
    *each("gfmm-online", "missing overlap case 2", "i[0] = k[1] = (k[1] + i[0]) / 2", "pass"),
    *each("gfmm-online", "missing overlap case 3",
          "i[:] = (k[1], i[1]) if upward else (i[0], k[0])", "pass"),
    *each("gfmm-online", "missing overlap case 4",
          "k[:] = (k[0], i[0]) if upward else (i[1], k[1])", "pass"),
    *each("gfmm-online", "keeping the smaller part of the outer box",
          "k[1] - i[0] <= i[1] - k[0]", "k[1] - i[0] >= i[1] - k[0]"),
    *each("gfmm-online", "contracting the axis of greatest overlap",
          "j = depth.argmin()", "j = depth.argmin() if depth.min() <= 0 else depth.argmax()"),
    *each("gfmm-online", "reading the four cases strictly",
          "if 0 < depth[j] < np.inf:",
          "if 0 < depth[j] < np.inf and (B_i != B_k).all():", OURS),
    *each("gfmm-online efmnn", "letting a constant feature hide an overlap",
          "== 0] = np.inf", "== 0] = 0", OURS),
    *each("gfmm-online", "the last of the axes of least overlap",
          "j = depth.argmin()", "j = len(depth) - 1 - depth[::-1].argmin()"),
    *each("gfmm-online", "leaving a gap",
          "contract(B_i[j], B_k[j], x[j])",
          "contract(B_i[j], B_k[j], x[j])\n        B_i[j] += 1e-5", OURS),
    *each("fmnn", "bounding every side", "size=np.mean", "size=np.max"),
    *each("fmnn efmnn", "trying every box", "[:tries]", "[:]"),
    *each("fmnn knefmnn", "GFMM's membership in place of Simpson's",
          "score(*B.T,", "belonging(*B.T,"),
    *each("efmnn knefmnn", "four cases in place of nine",
          "    if (i == k).all():", "    if True:\n        four_cases(i, k, x)\n    elif 0:"),
    *each("knefmnn", "trying one box too few", '["k"], contract', '["k"] - 1 or 1, contract'),
    *each("knefmnn", "trying one box too many", '["k"], contract', '["k"] + 1, contract'),
    *each("agglo-sm agglo-2", "merging across a rival", "if any(meets)", "if False"),
    *each("agglo-sm agglo-2", "> in place of ≥ σ", "s < sigma", "s <= sigma"),
    *each("agglo-sm agglo-2", "< in place of ≤ θ", ".max() > theta", ".max() >= theta"),
    *each("agglo-sm agglo-2", "letting a merge touch a rival",
          "<= H[:, 1]) & (H[:, 0] <=", "< H[:, 1]) & (H[:, 0] <", OURS),
    *each("agglo-sm agglo-2", "mid-max in place of mid-min", "min(middle)", "max(middle)"),
    *each("agglo-sm", "shortest in place of longest", "*A.T[::-1], *B.T,", "*A.T, *B.T[::-1],"),
    *each("agglo-sm", "the first pair that may merge, not the best",
          "s.argmax(), s.shape", "(s >= 0).argmax(), s.shape"),
    *each("agglo-2", "a single sweep", "len(boxes) != before", "before is None"),
    *each("agglo-2", "merging one box again before the next has its turn",
          "s[h] < 0 or h > i", "s[h] < 0", OURS),
    *each("gfmm-online", "contracting boxes of one class",
          'for B_k in [B for B, c in boxes if c != label]',
          'for B_k in [B for B, c in boxes if B is not own[i]]'),
    *each("gfmm-online", "the mean of the axes in place of the worst",
          'gamma)).max(axis=-1)',
          'gamma)).mean(axis=-1)'),
    *each("gfmm-online", "the product of the axes in place of the worst",
          '1 - np.maximum(loss(upper - w, gamma), loss(v - lower, gamma)).max(axis=-1)',
          '(1 - np.maximum(loss(upper - w, gamma), loss(v - lower, gamma))).prod(axis=-1)'),
    *each("gfmm-online", "contracting the first rival alone",
          'in boxes if c != label]:\n                    part',
          'in boxes if c != label][:1]:\n                    part'),
    *each("gfmm-online", "taking the rivals in reverse",
          'in boxes if c != label]:\n                    part',
          'in boxes if c != label][::-1]:\n                    part', OURS),
    *each("gfmm-online", "overlooking a rival that is a point",
          'if 0 < depth[j] < np.inf:',
          'if 0 < depth[j] < np.inf and np.ptp(B_k, axis=1).any():'),
    *each("gfmm-online", "an overlap test for a pattern inside its box",
          'if (b == 1).any():',
          'if False:', OURS),
    *each("pruning", "dropping a box whose accuracy equals the threshold",
          '* won\n', '* won + 0.1 * (won > 0)\n'),
    *each("pruning", "keeping a box that is right once", 'params["threshold"] * won', "(won > 0)"),
    *each("pruning", "always dropping the boxes that never won", ", np.flatnonzero(good)]", "]"),
    *each("pruning", "keeping the boxes that never won although they save no error",
          "filter(len, options)", "filter(len, options[::-1])"),
]

RANKED = [
    *each("cpl-minimum ranked", "a solver that stops early",
          "W[::-1][phi[::-1].argmin()]", "W[(phi < phi[0] - 1e-9).argmax()]"),
    *each("cpl-minimum", "ignoring the prices", "@ prices", "@ np.ones(len(R))"),
    *each("cpl-minimum", "a margin of 0", "np.maximum(0, 1 - W", "np.maximum(0, 0 - W"),
    *each("cpl-minimum", "squared penalties", "R.T) @ prices", "R.T) ** 2 @ prices"),
    *each("cpl-minimum", "counting the broken relations",
          "np.maximum(0, 1 - W @ R.T)", "(W @ R.T < 1 - 1e-9)"),
    *each("cpl-minimum", "penalising both sides of the margin",
          "np.maximum(0, 1 - W @ R.T)", "np.abs(1 - W @ R.T)"),
    *each("cpl-minimum", "weights that may not be negative",
          "@ prices", "@ prices + 1e9 * (W < 0).any(axis=1)"),
    *each("cpl-minimum", "counting a repeated vector once",
          "@ prices", "@ (prices * np.isin(np.arange(len(R)), "
          "np.unique(R, axis=0, return_index=True)[1]))"),
    *each("ranked", "reversing the sequence", "y[:, None] < y", "y[:, None] > y"),
    *each("ranked", "zeros for missing values under intersection",
          "np.nan_to_num(X[k] - X[j])", "known[k] - known[j]"),
    *each("ranked", "dropping features under union",
          "R = known[k] - known[j]", "R = np.nan_to_num(X[k] - X[j])"),
    *each("ranked", "pairing only neighbouring classes",
          "y[:, None] < y", "(r := np.unique(y, return_inverse=True)[1])[:, None] + 1 == r",
          OURS),
    *each("ranked", "neighbours in the space, not on the line",
          "np.abs(known @ w - x_0 @ w)", "np.abs(known - x_0).sum(axis=1)"),
    *each("ranked", "the nearest row alone", '[-case["params"]["k"] :]', "[-1:]"),
    *each("cpl-minimum", "vectors cut to integers",
          'np.array(case["vectors"])',
          'np.array(case["vectors"]).astype(int)'),
    *each("cpl-minimum", "prices cut to integers",
          'np.array(case["prices"])',
          'np.array(case["prices"]).astype(int)'),
    *each("cpl-minimum", "a bound on the weights",
          '@ prices',
          '@ prices + 1e9 * (np.abs(W) > 1000).any(axis=1)'),
]

RANK_TESTS = [
    *each("friedman", "ranking the worst first", "(-1 if case", "(1 if case"),
    *each("friedman", "ranking tied scores by position",
          "rankdata(table,", 'rankdata(table, "ordinal",'),
    *each("friedman", "correcting for ties unasked", 'case["tie_correction"] and', ""),
    *each("friedman", "k degrees of freedom", "S, k - 1)", "S, k)"),
    *each("iman-davenport", "N in place of N - 1", "F = (N - 1)", "F = N"),
    *each("iman-davenport", "swapping the degrees of freedom",
          "F, k - 1, (k - 1) * (N - 1))", "F, (k - 1) * (N - 1), k - 1)"),
    *each("iman-davenport", "correcting for ties", '"tie_correction": False', '"tie_correction": True'),
    *each("holm", "Bonferroni's correction", "np.arange(len(p), 0, -1)", "len(p)"),
    *each("holm", "going on after the first hypothesis that stands",
          "np.maximum.accumulate(", "np.array("),
    *each("holm", "answering in sorted order", "[order.argsort()]", ""),
    *each("wilcoxon", "leaving the observed sum out of its tail",
          "W >= w_plus", "W > w_plus"),
    *each("wilcoxon", "one tail for a two-sided test", "2 * min(less", "1 * min(less"),
    *each("wilcoxon", "a table for untied ranks",
          "[ranks @ signs", "[np.arange(1, len(d) + 1) @ signs", OURS),
    *each("wilcoxon", "ranking the zero differences", "d = d[d != 0]", "pass", OURS),
    *each("wilcoxon", "differences in floats", ".round(12)", "", OURS),
]

FOLDS = [
    *each("density-preserving-folds", "parting a pair without regard to the halves so far",
          "swap = apart", "swap = False and apart"),
    *each("density-preserving-folds", "pairing rows of different classes",
          'np.array(case["y"])', 'np.ones(len(case["y"]))'),
    *each("density-preserving-folds", "giving a row that is left over to the larger half",
          "len(first) - len(second)", "len(second) - len(first)"),
]

FAMILY = [
    *each("iol-gfmm eiol-gfmm rfmnn", "< in place of ≤ in the test of size",
          '<= params["theta"]', '< params["theta"]'),
    *each("iol-gfmm eiol-gfmm rfmnn", "growing across a rival",
          "any(meet(H, R) for R in rivals)", "False"),
    *each("iol-gfmm", "a box of the same class as a rival",
          "if R.label != B.label]", "if R is not B]"),
    *each("iol-gfmm", "trying the best box alone",
          "belonging, params):\n            if", "belonging, params)[:1]:\n            if"),
    *each("iol-gfmm rfmnn", "trying the oldest box first",
          "sorted(own, key=lambda B: -score(B, X, params))", "own"),
    *each("iol-gfmm eiol-gfmm", "not counting a row that a box holds already",
          "vars(B).update(vars(joined(B, X)), v=B.v, w=B.w)", "pass"),
    *each("iol-gfmm rfmnn", "letting boxes touch",
          "(A.v <= B.w) & (B.v <= A.w)", "(A.v < B.w) & (B.v < A.w)", OURS),
    *each("eiol-gfmm", "no entropy test", "return not Z or", "return True or"),
    *each("eiol-gfmm", "< in place of ≤ in the entropy test",
          '<= params["delta"]', '< params["delta"]'),
    *each("eiol-gfmm", "the natural logarithm", "np.log2(p)", "np.log(p)"),
    *each("eiol-gfmm", "the old entropy at its full weight", "B.count / H.count * entropy", "entropy"),
    *each("eiol-gfmm", "the largest Z in place of the mean", "summary = np.mean if", "summary = np.max if"),
    *each("eiol-gfmm", "α as the weight of the categories",
          'params["alpha"] if', '1 - params["alpha"] if'),
    *each("eiol-gfmm", "a clash on the numbers alone", "all(alike) and", "True and"),
    *each("eiol-gfmm", "a clash on any one categorical feature",
          "all(alike) and", "(any(alike) or not alike) and"),
    *each("eiol-gfmm", "a clash on a common category, whatever its shares",
          "g[a] * B.count == h[a] * A.count", "h[a]"),
    *each("rfmnn", "trying a second box", "params)[:1]:", "params):"),
    *each("rfmnn", "GFMM's membership in place of Simpson's",
          "params).mean() / 2", "params).max()"),
    *each("rfmnn", "no split", "for R in others:", "for R in []:"),
    *each("rfmnn", "dropping the upper part", "boxes.append(upper)", "pass"),
    *each("rfmnn", "a split with no gap", '"epsilon", 0.001', '"epsilon", 0'),
    *each("rfmnn", "splitting on the deepest feature",
          "np.where(depth > 0, depth, np.inf).argmin()", "depth.argmax()"),
    *each("rfmnn", "no split for a row on a face of the box", "depth.min() >= 0", "depth.min() > 0"),
    *each("rfmnn", "a part that is inside out",
          "max(R.v[j], x[j] - epsilon)", "x[j] - epsilon", OURS),
]
# fmt: on

MISTAKES = LERNMATRIX + GAMMA + FUZZY + RANKED + RANK_TESTS + FOLDS + FAMILY
