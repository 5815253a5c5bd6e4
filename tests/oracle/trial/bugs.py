"""The programs of the trial by contract, and the bugs that can be planted in them.

For every bug, its writer found a valid case on which the planted program crashes, or
gives an answer that no other choice at a tie would give.
"""

import inspect
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from reference.oracle import CheckFailed, check

PROGRAMS = {
    "johnson-mobius": ("tests.oracle.trial.words", "johnson_mobius"),
    "lernmatrix-original": ("tests.oracle.trial.lernmatrix", "original"),
    "lm-tau9": ("tests.oracle.trial.lernmatrix", "tau9"),
    "friedman": ("tests.oracle.trial.rank_tests", "friedman"),
    "holm": ("tests.oracle.trial.rank_tests", "holm"),
    "gamma-g": ("tests.oracle.trial.words", "gamma_g"),
    "gamma": ("tests.oracle.trial.gamma", "classify"),
    "gbs": ("tests.oracle.trial.selection", "gbs"),
    "enn": ("tests.oracle.trial.selection", "enn"),
    "rnge": ("tests.oracle.trial.selection", "rnge"),
    "cnn": ("tests.oracle.trial.selection", "cnn"),
    "gabriel-graph": ("tests.oracle.trial.proximity", "gabriel_graph"),
    "relative-neighbourhood-graph": ("tests.oracle.trial.proximity", "relative_graph"),
    "maximum-similarity-graph": ("tests.oracle.trial.proximity", "similarity_graph"),
    "gge": ("tests.oracle.trial.proximity", "gge"),
    "mseditb": ("tests.oracle.trial.proximity", "mseditb"),
    "renn": ("tests.oracle.trial.proximity", "renn"),
    "all-knn": ("tests.oracle.trial.proximity", "all_knn"),
    "gcnn": ("tests.oracle.trial.proximity", "gcnn"),
    "wilcoxon": ("tests.oracle.trial.rank_tests", "wilcoxon"),
    "membership": ("tests.oracle.trial.pruning", "membership"),
    "gfmm-online": ("tests.oracle.trial.fuzzy_online", "gfmm"),
    "fmnn": ("tests.oracle.trial.fuzzy_online", "fmnn"),
    "efmnn": ("tests.oracle.trial.fuzzy_online", "efmnn"),
    "knefmnn": ("tests.oracle.trial.fuzzy_online", "knefmnn"),
    "agglo-sm": ("tests.oracle.trial.fuzzy_merging", "agglo_sm"),
    "agglo-2": ("tests.oracle.trial.fuzzy_merging", "agglo_2"),
    "pruning": ("tests.oracle.trial.pruning", "prune"),
    "iman-davenport": ("tests.oracle.trial.rank_tests", "iman_davenport"),
    "density-preserving-folds": ("tests.oracle.trial.folds", "folds"),
    "iol-gfmm": ("tests.oracle.trial.improved", "iol_gfmm"),
    "eiol-gfmm": ("tests.oracle.trial.improved", "eiol_gfmm"),
    "rfmnn": ("tests.oracle.trial.refined", "rfmnn"),
    "cpl-minimum": ("tests.oracle.trial.ranked", "cpl_minimum"),
    "ranked": ("tests.oracle.trial.ranked", "ranked"),
}


def passes(contract, function, seed):
    """Whether the function passes a default check with every optional input."""
    try:
        return check(contract, function, seed=seed, also="all").passed
    except CheckFailed:
        return False


def program(contract):
    """The correct function from a case of this contract to its answer."""
    module, function = PROGRAMS[contract]
    return getattr(import_module(module), function)


class Bug(NamedTuple):
    """A fault that is made by putting the source text `wrong` in place of `right`."""

    contract: str
    kind: str
    name: str
    right: str
    wrong: str

    def planted(self):
        """The contract's function, from a fresh copy of its module with this bug."""
        module, function = PROGRAMS[self.contract]
        source = inspect.getsource(import_module(module))
        if (count := source.count(self.right)) != 1:
            raise ValueError(
                f"the text to replace for the bug {self.name!r} must occur once in "
                f"{module}, but it occurs {count} times"
            )
        copy = ModuleType(module)
        exec(source.replace(self.right, self.wrong), vars(copy))
        return getattr(copy, function)


BUGS = [
    Bug(
        "johnson-mobius",
        "logic",
        "cuts the digits before subtracting the minimum",
        "cut(whole - whole.min(), places, decimals).tolist()",
        "(cut(whole, places, decimals) - cut(whole, places, decimals).min()).tolist()",
    ),
    Bug(
        "lernmatrix-original",
        "boundary",
        "each tile of classes misses its last",
        "slice(low, low + CLASS_TILE)",
        "slice(low, low + CLASS_TILE - 1)",
    ),
    Bug(
        "lernmatrix-original",
        "state",
        "the kept memory is found without the labels",
        'bits.tobytes(), tuple(case["y"])',
        "bits.tobytes()",
    ),
    Bug(
        "lernmatrix-original",
        "overflow",
        "counts a query's ones in a byte",
        "np.bitwise_count(words).sum(axis=1, dtype=np.int64)",
        "np.bitwise_count(words).sum(axis=1, dtype=np.uint8)",
    ),
    Bug(
        "lernmatrix-original",
        "overflow",
        "shifts the popcounts in 16 bits",
        "shared.sum(axis=2, dtype=np.int64) <<",
        "shared.sum(axis=2, dtype=np.int16) <<",
    ),
    Bug(
        "lm-tau9",
        "boundary",
        "the tree's radius takes in the next distance",
        "least + 0.5",
        "least + 1",
    ),
    Bug(
        "lm-tau9",
        "boundary",
        "the last part tile of rows is skipped",
        "range(0, len(rows), ROW_TILE)",
        "range(0, max(len(rows) - ROW_TILE + 1, 1), ROW_TILE)",
    ),
    Bug(
        "lm-tau9",
        "boundary",
        "only the first nearest row is marked",
        "np.flatnonzero(line == line.min())",
        "line.argmin(keepdims=True)",
    ),
    Bug(
        "lm-tau9",
        "overflow",
        "a far query is narrowed without being clamped above",
        "np.clip(asked, 0, rows.max(axis=0))",
        "np.maximum(asked, 0)",
    ),
    Bug(
        "lm-tau9",
        "logic",
        "the queries help to set the decimals",
        "fixed_point(X)[1]",
        "fixed_point(X + queries)[1]",
    ),
    Bug(
        "lm-tau9",
        "logic",
        "votes are not divided by the class's size",
        "np.argmax(marked / sizes)",
        "np.argmax(marked)",
    ),
    Bug(
        "friedman",
        "overflow",
        "rank sums get a type for undoubled ranks",
        "narrowest(2 * n * k)",
        "narrowest(n * k)",
    ),
    Bug(
        "friedman",
        "boundary",
        "divides by zero when all scores tie",
        " and statistic > 0:",
        ":",
    ),
    Bug(
        "holm",
        "logic",
        "the sorting is applied again and not undone",
        "rising[np.argsort(order)]",
        "rising[order]",
    ),
    Bug(
        "holm",
        "logic",
        "steps up as Hochberg does",
        "np.maximum.accumulate(products)",
        "np.minimum.accumulate(products[::-1])[::-1]",
    ),
    Bug(
        "gamma-g",
        "boundary",
        "the early exit ignores the extra bits",
        "if budget >= len(x):",
        'if case["theta"] >= len(x):',
    ),
    Bug(
        "gamma",
        "boundary",
        "a far query is clipped to where it still matches",
        "reach = self.stop + 1",
        "reach = self.stop",
    ),
    Bug(
        "gamma",
        "overflow",
        "the rows' type has no room for a query outside the range",
        "narrowest(max(self.spans) + self.stop + 1)",
        "narrowest(max(self.spans))",
    ),
    Bug(
        "gamma",
        "overflow",
        "the scores' type forgets the weights",
        "narrowest(common * sum(weights.tolist()))",
        "narrowest(common * len(weights))",
    ),
    Bug(
        "gamma",
        "rounding",
        "scores are compared as rounded means",
        "yield np.zeros(1, dtype=int), (totals * self.factors)[None]",
        "yield np.zeros(1, dtype=int), (totals * (1 / np.bincount(self.codes)))[None]",
    ),
    Bug(
        "gamma",
        "logic",
        "the queries help to set a feature's decimals",
        "fixed_point(column[:size])[1]",
        "places",
    ),
    Bug(
        "gamma",
        "state",
        "the kept model is found without the labels",
        'repr((case["X"], case["y"], params))',
        'repr((case["X"], params))',
    ),
    Bug(
        "gbs",
        "logic",
        "sigma has the divisor N",
        'params.get("ddof", 1)',
        'params.get("ddof", 0)',
    ),
    Bug(
        "gbs",
        "overflow",
        "features are counted in a signed byte",
        "narrowest(len(self.columns) + 1)",
        "np.int8",
    ),
    Bug(
        "enn",
        "logic",
        "enemies of all classes vote together",
        '.get("rule", "plurality")',
        '.get("rule", "majority")',
    ),
    Bug(
        "enn",
        "boundary",
        "a row is its own neighbour past the first tile",
        "tile[lines, first + lines]",
        "tile[lines, lines]",
    ),
    Bug(
        "rnge",
        "boundary",
        "equality parts a pair",
        "detours.min(axis=0) >= D[x, joined]",
        "(detours + (z[:, None] == joined) + (z == x)[:, None]).min(axis=0) > D[x, joined]",
    ),
    Bug(
        "gabriel-graph",
        "overflow",
        "the type holds one square but not the sum of two",
        "narrowest(2 * int(d.max()) ** 2)",
        "narrowest(int(d.max()) ** 2)",
    ),
    Bug(
        "maximum-similarity-graph",
        "logic",
        "all zeros are taken for the diagonal",
        "np.fill_diagonal(d, np.inf)",
        "d[d == 0] = np.inf",
    ),
    Bug(
        "mseditb",
        "overflow",
        "neighbours are counted in a signed byte",
        "count_type = narrowest(len(codes))",
        "count_type = np.int8",
    ),
    Bug(
        "renn",
        "boundary",
        "a row that loses its farthest neighbour is not judged again",
        "d[:, gone] <= radius[:, None]",
        "d[:, gone] < radius[:, None]",
    ),
    Bug(
        "all-knn",
        "boundary",
        "the last k is left out",
        "for j in range(deepest):",
        "for j in range(max(deepest - 1, 1)):",
    ),
    Bug(
        "gcnn",
        "logic",
        "an absorbed row is never judged again",
        "waiting = ~chosen & ~_absorbed",
        "waiting &= ~chosen & ~_absorbed",
    ),
    Bug(
        "wilcoxon",
        "state",
        "the kept distribution is found by the number of ranks",
        "key = tuple(ranks)",
        "key = len(ranks)",
    ),
    Bug(
        "wilcoxon",
        "rounding",
        "differences are taken in doubles",
        '(a, b), _ = fixed_point([case["a"], case["b"]])',
        'a, b = np.array([case["a"], case["b"]], dtype=float)',
    ),
    Bug(
        "gfmm-online",
        "logic",
        "an axis on which all four ends agree stops the test",
        "            depth[flat] = np.inf\n",
        "",
    ),
    Bug(
        "gfmm-online",
        "logic",
        "a missing side counts in the membership",
        "observed = (v <= w) & (low <= high)\n        return 1",
        "observed = low <= high\n        return 1",
    ),
    Bug(
        "gfmm-online",
        "boundary",
        "the last pass at theta_min is left out",
        'params["theta_min"] <= phi * network.theta',
        'params["theta_min"] < phi * network.theta',
    ),
    Bug(
        "gfmm-online",
        "boundary",
        "prediction sees only whole tiles of boxes",
        "range(0, len(v), BOX_TILE)",
        "range(0, max(len(v) // BOX_TILE, 1) * BOX_TILE, BOX_TILE)",
    ),
    Bug(
        "gfmm-online",
        "boundary",
        "a side of exactly theta fails",
        "sides.max(axis=1) <= self.theta",
        "sides.max(axis=1) < self.theta",
    ),
    Bug(
        "gfmm-online",
        "logic",
        "only the best five boxes are tried",
        "    tries = None",
        "    tries = 5",
    ),
    Bug(
        "fmnn",
        "logic",
        "the ramp is not capped on the upper side",
        "np.clip(1 - self.gamma * np.maximum(low - w, 0), 0, 1)",
        "1 - self.gamma * np.maximum(low - w, 0)",
    ),
    Bug(
        "fmnn",
        "rounding",
        "the mean side is compared with theta",
        "_sum_in_order(sides) <= sides.shape[1] * self.theta",
        "sides.mean(axis=1) <= self.theta",
    ),
    Bug(
        "efmnn",
        "logic",
        "equal sides ignore where the row lies",
        " if x == w_i else (half, w_i, v_k, half)",
        "",
    ),
    Bug(
        "knefmnn",
        "logic",
        "takes the k best of the boxes that fit",
        'tried = np.argsort(-b, kind="stable")[: self.tries]',
        'tried = np.argsort(-b, kind="stable")',
    ),
    Bug(
        "agglo-sm",
        "boundary",
        "a similarity equal to sigma fails",
        "s >= self.sigma",
        "s > self.sigma",
    ),
    Bug(
        "agglo-sm",
        "state",
        "merges stay refused when the obstacle gains their label",
        "if gains_label:",
        "if False:",
    ),
    Bug(
        "agglo-2",
        "logic",
        "looks for partners only among later boxes",
        "boxes.partner(i, 0)",
        "boxes.partner(i, i + 1)",
    ),
    Bug(
        "agglo-2",
        "logic",
        "makes one sweep only",
        "if boxes.count == before:",
        "if boxes.count <= before:",
    ),
    Bug(
        "pruning",
        "boundary",
        "an accuracy equal to the threshold fails",
        "int(h) >= bar * int(n)",
        "n == 0 or int(h) > bar * int(n)",
    ),
    Bug(
        "iman-davenport",
        "boundary",
        "no case for a divisor of 0",
        '    if divisor == 0:\n        return {"statistic": None, "p": 0.0}\n',
        "",
    ),
    Bug(
        "density-preserving-folds",
        "logic",
        "equal distances are sorted unstably",
        'np.argsort(d[earlier, later], kind="stable")',
        "np.argsort(d[earlier, later])",
    ),
    Bug(
        "iol-gfmm",
        "overflow",
        "counts are held in a signed byte",
        'narrowest(len(case["y"]))',
        "np.int8",
    ),
    Bug(
        "iol-gfmm",
        "boundary",
        "only the first tile of rivals is tested",
        "range(0, len(rivals), RIVAL_TILE)",
        "range(0, min(len(rivals), RIVAL_TILE), RIVAL_TILE)",
    ),
    Bug(
        "iol-gfmm",
        "logic",
        "boxes past the shortlist are never tried",
        "for part in b >= bar, b < bar:",
        "for part in (b >= bar,):",
    ),
    Bug(
        "iol-gfmm",
        "state",
        "a box once stopped is taken to be stopped still",
        "            if len(self.met(i, np.array([last]), low, high, cells)):\n                return False",
        "            return False",
    ),
    Bug(
        "iol-gfmm",
        "logic",
        "a row inside an unlabelled box does not label it",
        "return self.absorb(own[b.argmax()], cells, label)",
        "return self.absorb(own[b.argmax()], cells, NONE)",
    ),
    Bug(
        "iol-gfmm",
        "logic",
        "the overlap test uses the box's label before it takes the row's",
        "joint = max(held[i], label)",
        "joint = held[i]",
    ),
    Bug(
        "iol-gfmm",
        "logic",
        "tied boxes are counted, not their rows",
        "np.bincount(codes, weights=self.count[tied])",
        "np.bincount(codes)",
    ),
    Bug(
        "iol-gfmm",
        "boundary",
        "later blocks of queries use the first block's centres",
        "enumerate(table, start=first)",
        "enumerate(table)",
    ),
    Bug(
        "eiol-gfmm",
        "boundary",
        "a growth equal to delta fails",
        "return worst <= delta",
        "return worst < delta",
    ),
    Bug(
        "eiol-gfmm",
        "logic",
        "the row's new category is left out of the overlap test",
        "used = known + [cell]",
        "used = known",
    ),
    Bug(
        "eiol-gfmm",
        "logic",
        "an unseen category is taken as the first",
        "unseen = len(self.pairs)",
        "unseen = 0",
    ),
    Bug(
        "eiol-gfmm",
        "state",
        "the kept entropies are found by the set of counts",
        "key = tuple(counts)",
        "key = frozenset(counts)",
    ),
    Bug(
        "eiol-gfmm",
        "overflow",
        "tallies are held in a byte",
        "+ 1), dtype=np.int32)",
        "+ 1), dtype=np.uint8)",
    ),
    Bug(
        "eiol-gfmm",
        "logic",
        "the overlap test uses the tallies before the row",
        ", int(self.count[i]) + 1\n        grown[cells] += 1",
        ", int(self.count[i])",
    ),
    Bug(
        "rfmnn",
        "logic",
        "the upper part is a view of the lower",
        "self.v[k].copy(), self.w[k].copy()",
        "self.v[k].copy(), self.w[k]",
    ),
    Bug(
        "rfmnn",
        "boundary",
        "the last of equal depths is split",
        "j = depth.argmin()",
        "j = len(depth) - 1 - depth[::-1].argmin()",
    ),
    Bug(
        "rfmnn",
        "boundary",
        "the hull test skips a class that only touches",
        "(v > self.high).any() or (w < self.low).any()",
        "(v >= self.high).any() or (w <= self.low).any()",
    ),
    Bug(
        "rfmnn",
        "state",
        "the class's hull is not widened when a box grows",
        "                own.cover(v, w)\n",
        "",
    ),
    Bug(
        "rfmnn",
        "logic",
        "ties go to the nearest centre",
        "np.abs(x - v[tied]) + np.abs(x - w[tied])",
        "np.abs(2 * x - v[tied] - w[tied])",
    ),
    Bug(
        "cpl-minimum",
        "boundary",
        "a feature that is always 0 is scaled by 0",
        "np.maximum(np.abs(R).max(axis=0), 1)",
        "np.abs(R).max(axis=0)",
    ),
    Bug(
        "cpl-minimum",
        "rounding",
        "w is rounded to six places",
        "[w_j * 10**places for w_j in w]",
        "[round(w_j * 10**places, 6) for w_j in w]",
    ),
    Bug(
        "cpl-minimum",
        "rounding",
        "prices are cut to whole numbers",
        'prices, _ = fixed_point(case["prices"])',
        'prices = np.maximum(np.array(case["prices"]).astype(int), 1)',
    ),
    Bug(
        "ranked",
        "logic",
        "a feature is dropped only if both rows lack it",
        "missing[j] | missing[k]",
        "missing[j] & missing[k]",
    ),
    Bug(
        "ranked",
        "logic",
        "the place ignores the sign of the distance",
        "abs(other - place) for other in window",
        "other - place for other in window",
    ),
    Bug(
        "ranked",
        "logic",
        "only neighbouring classes are paired",
        "np.flatnonzero(ranks > rank)",
        "np.flatnonzero(ranks == rank + 1)",
    ),
    Bug(
        "ranked",
        "overflow",
        "differences are taken in the type of the values",
        "differences = whole[k] - whole[j]",
        "small = whole.astype(np.int16) if np.abs(whole).max() < 2**15 else whole\n        differences = small[k] - small[j]",
    ),
    Bug(
        "ranked",
        "logic",
        "zeros are taken for missing values",
        "missing = np.isnan(table)",
        "missing = np.nan_to_num(table) == 0",
    ),
    Bug(
        "ranked",
        "rounding",
        "weights are rounded to four places",
        "[weight * 10**places for weight",
        "[round(weight * 10**places, 4) for weight",
    ),
    Bug(
        "ranked",
        "boundary",
        "rows at the radius on the right are left out",
        "bisect_right(line, place + radius)",
        "bisect_left(line, place + radius)",
    ),
    Bug(
        "ranked",
        "logic",
        "repeated vectors count once",
        "merged.update(map(tuple, differences.tolist()))",
        "merged.update(set(map(tuple, differences.tolist())))",
    ),
    Bug(
        "ranked",
        "boundary",
        "the last part block of pairs is dropped",
        "range(0, len(earlier), PAIR_BLOCK)",
        "range(0, max(len(earlier) - PAIR_BLOCK + 1, 1), PAIR_BLOCK)",
    ),
]
