"""The programs of the trial by contract, and the bugs that can be planted in them.

For every bug, some valid case is known on which the planted program crashes, or gives
an answer that no other choice at a tie would give.
"""

import inspect
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

PROGRAMS = {
    "lm-tau9": ("tests.oracle.trial.lernmatrix", "tau9"),
    "lernmatrix-original": ("tests.oracle.trial.lernmatrix", "original"),
    "gamma": ("tests.oracle.trial.gamma", "classify"),
    "gbs": ("tests.oracle.trial.selection", "gbs"),
    "enn": ("tests.oracle.trial.selection", "enn"),
    "rnge": ("tests.oracle.trial.selection", "rnge"),
    "cnn": ("tests.oracle.trial.selection", "cnn"),
    "gfmm-online": ("tests.oracle.trial.fuzzy_online", "gfmm"),
    "fmnn": ("tests.oracle.trial.fuzzy_online", "fmnn"),
    "efmnn": ("tests.oracle.trial.fuzzy_online", "efmnn"),
    "knefmnn": ("tests.oracle.trial.fuzzy_online", "knefmnn"),
    "agglo-2": ("tests.oracle.trial.fuzzy_merging", "agglo_2"),
    "agglo-sm": ("tests.oracle.trial.fuzzy_merging", "agglo_sm"),
    "cpl-minimum": ("tests.oracle.trial.ranked", "cpl_minimum"),
    "ranked": ("tests.oracle.trial.ranked", "ranked"),
    "friedman": ("tests.oracle.trial.rank_tests", "friedman"),
    "wilcoxon": ("tests.oracle.trial.rank_tests", "wilcoxon"),
}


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
        "lm-tau9",
        "logic",
        "the nearest rows vote without regard to class size",
        "np.argmax(marked / sizes)",
        "np.argmax(marked)",
    ),
    Bug(
        "lm-tau9",
        "logic",
        "the decimal places are taken from the queries too",
        "decimals = fixed_point(X)[1]",
        "decimals = fixed_point(X + queries)[1]",
    ),
    Bug(
        "lm-tau9",
        "rows",
        "the tree searches by Euclidean distance",
        "tree.query(points, p=1)\n"
        "    return tree.query_ball_point(points, least + 0.5, p=1)",
        "tree.query(points)\n    return tree.query_ball_point(points, least + 1e-6)",
    ),
    Bug(
        "lm-tau9",
        "rows",
        "the tree returns one nearest row and drops its ties",
        "return tree.query_ball_point(points, least + 0.5, p=1)",
        "return tree.query(points, k=[1], p=1)[1]",
    ),
    Bug(
        "lm-tau9",
        "rows",
        "each tile of rows stops one row short",
        "slice(top, top + ROW_TILE)",
        "slice(top, top + ROW_TILE - 1)",
    ),
    Bug(
        "lm-tau9",
        "features",
        "each band of features overwrites the distances so far",
        "distances[:, tile] += gaps",
        "distances[:, tile] = gaps",
    ),
    Bug(
        "lm-tau9",
        "queries",
        "the remainder after the last full chunk of queries is dropped",
        "range(0, len(queries), QUERY_CHUNK)",
        "range(0, max(len(queries) - QUERY_CHUNK + 1, 1), QUERY_CHUNK)",
    ),
    Bug(
        "lm-tau9",
        "overflow",
        "distances are added in the type of a single value",
        "sum_type = narrowest(farthest)",
        "sum_type = value_type",
    ),
    Bug(
        "lm-tau9",
        "overflow",
        "queries are narrowed without being clamped",
        "np.clip(asked, 0, rows.max(axis=0))",
        "asked",
    ),
    Bug(
        "lm-tau9",
        "overflow",
        "distances are never wider than 32 bits",
        "sum_type = narrowest(farthest)",
        "sum_type = narrowest(min(farthest, 2**31 - 1))",
    ),
    Bug(
        "lm-tau9",
        "rounding",
        "the code is cut in floats",
        "coded = cut(shifted, places, decimals)",
        "floats = np.array(X + queries, dtype=float)\n"
        "    coded = (floats - floats[: len(X)].min(axis=0)) * 10.0**decimals\n"
        "    coded = np.frompyfunc(int, 1, 1)(coded)",
    ),
    Bug(
        "lm-tau9",
        "rounding",
        "the tree is built in single precision",
        "cKDTree(rows.astype(float))",
        "cKDTree(rows.astype(np.float32))",
    ),
    Bug(
        "lm-tau9",
        "classes",
        "class codes are kept in one byte",
        "    sizes = np.bincount(codes)\n    labels = []",
        "    codes = codes.astype(np.uint8)\n"
        "    sizes = np.bincount(codes, minlength=len(classes)).clip(1)\n"
        "    labels = []",
    ),
    Bug(
        "lernmatrix-original",
        "logic",
        "zeros take nothing from the matrix",
        "sums = -np.outer(lit, sizes)",
        "sums = 0 * np.outer(lit, sizes)",
    ),
    Bug(
        "lernmatrix-original",
        "overflow",
        "the counts of ones stay in bytes",
        "starts, axis=0, dtype=np.int64)",
        "starts, axis=0, dtype=np.uint8)",
    ),
    Bug(
        "lernmatrix-original",
        "overflow",
        "popcounts are added in bytes",
        "shared.sum(axis=2, dtype=np.int64)",
        "shared.sum(axis=2, dtype=np.uint8).astype(int)",
    ),
    Bug(
        "lernmatrix-original",
        "overflow",
        "the sums are kept in 16 bits",
        "sums = -np.outer(lit, sizes)",
        "sums = -np.outer(lit, sizes).astype(np.int16)",
    ),
    Bug(
        "lernmatrix-original",
        "features",
        "the bits past the last full word are dropped",
        "np.pad(bits.astype(np.uint8), ((0, 0), (0, -bits.shape[1] % 64)))",
        "np.pad(bits.astype(np.uint8), ((0, 0), (0, 64)))\n"
        "    padded = padded[:, : 64 * max(bits.shape[1] // 64, 1)]",
    ),
    Bug(
        "lernmatrix-original",
        "classes",
        "every tile of classes reads the first planes",
        "plane[None, group]",
        "plane[None, : len(sizes[group])]",
    ),
    Bug(
        "lernmatrix-original",
        "queries",
        "only the last block of queries is returned",
        "winners.extend(sums.argmax(axis=1))",
        "winners = sums.argmax(axis=1)",
    ),
    Bug(
        "gamma",
        "logic",
        "the round at the last θ is never run",
        "(gaps <= self.stop)",
        "(gaps < self.stop)",
    ),
    Bug(
        "gamma",
        "logic",
        "a query out of range is moved to the end of the range",
        "reach = self.stop + 1",
        "reach = 0",
    ),
    Bug(
        "gamma",
        "rows",
        "the totals are not carried from one block of θ to the next",
        "totals = running[-1]",
        "totals = totals.copy()",
    ),
    Bug(
        "gamma",
        "classes",
        "the common multiple of the class sizes is taken in 64 bits",
        "math.lcm(*sizes)",
        "int(np.lcm.reduce(sizes))",
    ),
    Bug(
        "gamma",
        "overflow",
        "the type of the scores ignores the number of features",
        "common * sum(weights.tolist())",
        "common * max(weights.tolist())",
    ),
    Bug(
        "gamma",
        "overflow",
        "the type of the rows leaves no room for queries out of range",
        "max(self.spans) + self.stop + 1",
        "max(self.spans)",
    ),
    Bug(
        "gamma",
        "features",
        "the cache is keyed by the printed query, which NumPy abridges",
        "tuple(query.tolist())",
        "str(query)",
    ),
    Bug(
        "gamma",
        "queries",
        "the cache is keyed by a hash alone",
        "tuple(query.tolist())",
        "hash(tuple(query.tolist()))",
    ),
    Bug(
        "gamma",
        "rounding",
        "each column passes through single precision",
        "np.array(table, dtype=float).T",
        "np.array(table, dtype=np.float32).T",
    ),
    Bug(
        "gamma",
        "options",
        "half a level is rounded to even",
        "doubled // (2 * span)",
        "np.array([round(Fraction(d - span, 2 * span)) for d in doubled])",
    ),
    Bug(
        "gamma",
        "options",
        "the levels span the queries too",
        "int(shifted[:size].max())",
        "int(shifted.max())",
    ),
    Bug(
        "gamma",
        "options",
        "a stop of 0 is taken for no stop",
        'params.get("stop", "min")',
        'params.get("stop") or "min"',
    ),
    Bug(
        "gamma",
        "options",
        "a numeric stop is capped at the widest range",
        ".get(stop, stop)",
        ".get(stop, stop)\n        self.stop = min(self.stop, max(self.spans))",
    ),
    Bug(
        "gamma",
        "options",
        "there is one level too many",
        "(span, levels - 1) if span",
        "(span, levels) if span",
    ),
    Bug(
        "gbs",
        "logic",
        "σ is rounded to the nearest integer",
        "math.isqrt((n * squares - total**2) // (n * (n - ddof)))",
        "round(math.sqrt((n * squares - total**2) / (n * (n - ddof))))",
    ),
    Bug(
        "gbs",
        "overflow",
        "squares are added in 64 bits",
        "narrowest(n * int(column.max()) ** 2)",
        "np.int64",
    ),
    Bug(
        "gbs",
        "overflow",
        "differing features are counted in a byte",
        "self.count_type = narrowest(len(self.columns) + 1)",
        "self.count_type = np.uint8",
    ),
    Bug(
        "gbs",
        "rows",
        "σ is estimated from the first rows",
        "    n = len(column)\n",
        "    column = column[:1024]\n    n = len(column)\n",
    ),
    Bug(
        "gbs",
        "rounding",
        "the variance is taken in single precision",
        "math.isqrt((n * squares - total**2) // (n * (n - ddof)))",
        "int(column.astype(np.float32).std(ddof=ddof))",
    ),
    Bug(
        "enn",
        "logic",
        "the radius is that of one neighbour too many",
        "np.partition(tile, k - 1, axis=1)[:, k - 1]",
        "np.partition(tile, k, axis=1)[:, k]",
    ),
    Bug(
        "enn",
        "logic",
        "plurality is counted as majority",
        'if rule == "majority":',
        'if rule != "any":',
    ),
    Bug(
        "enn",
        "rows",
        "past the first tile, a row is its own neighbour",
        "tile[lines, first + lines]",
        "tile[lines, lines]",
    ),
    Bug(
        "enn",
        "overflow",
        "votes are counted in signed bytes",
        "np.bincount(voters, minlength=own + 1)",
        "np.bincount(voters, minlength=own + 1).astype(np.int8)",
    ),
    Bug(
        "enn",
        "classes",
        "class codes are kept in signed bytes",
        "    if len(codes) == 1:",
        "    codes = codes.astype(np.int8)\n    if len(codes) == 1:",
    ),
    Bug(
        "enn",
        "features",
        "a row is hidden from itself by a fixed large distance",
        "self.far = len(self.columns) + 1",
        "self.far = 127",
    ),
    Bug(
        "rnge",
        "logic",
        "the early exit looks at the nearest candidate, not the farthest",
        "D[x, joined[-1]]",
        "D[x, joined[0]]",
    ),
    Bug(
        "rnge",
        "rows",
        "only the nearest block of rows may part a pair",
        "range(0, len(order), WITNESSES)",
        "range(0, min(len(order), WITNESSES), WITNESSES)",
    ),
    Bug(
        "rnge",
        "overflow",
        "row numbers are kept in bytes",
        'np.argsort(D[x], kind="stable")',
        'np.argsort(D[x], kind="stable").astype(np.uint8)',
    ),
    Bug(
        "cnn",
        "logic",
        "there is only one pass",
        "        cursor = wrong[np.searchsorted(wrong, cursor) % len(wrong)]",
        "        if wrong[-1] < cursor:\n"
        "            break\n"
        "        cursor = wrong[np.searchsorted(wrong, cursor)]",
    ),
    Bug(
        "cnn",
        "rows",
        "only the first tile of rows is checked",
        "np.flatnonzero((friend >= enemy) & ~kept)",
        "np.flatnonzero(((friend >= enemy) & ~kept)[:TILE])",
    ),
    Bug(
        "cnn",
        "classes",
        "classes are compared by their low byte",
        "codes == codes[s]",
        "codes.astype(np.uint8) == codes[s] % 256",
    ),
    Bug(
        "gfmm-online",
        "logic",
        "only the best box is tried",
        "    tries = None",
        "    tries = 1",
    ),
    Bug(
        "gfmm-online",
        "logic",
        "contraction stops after the first rival",
        "rivals = rivals[hits[0] + 1 :]",
        "break",
    ),
    Bug(
        "gfmm-online",
        "logic",
        "a constant feature hides overlaps",
        "depth[flat] = np.inf",
        "depth[flat] = 0",
    ),
    Bug(
        "gfmm-online",
        "rows",
        "labels are lost when the buffers grow",
        "np.concatenate([self.label, np.zeros_like(self.label)])",
        "np.zeros(2 * self.count, dtype=np.int32)",
    ),
    Bug(
        "gfmm-online",
        "rows",
        "only a shortlist of the best boxes is tried",
        "[: self.tries]",
        "[: self.tries or 8]",
    ),
    Bug(
        "gfmm-online",
        "rounding",
        "the buffers grow into single precision",
        "np.concatenate([self.w, np.zeros_like(self.w)])",
        "np.concatenate([self.w, self.w], dtype=np.float32)",
    ),
    Bug(
        "gfmm-online",
        "rounding",
        "the test of size has an epsilon",
        "sides.max(axis=1) <= self.theta",
        "sides.max(axis=1) <= self.theta + 1e-9",
    ),
    Bug(
        "gfmm-online",
        "rounding",
        "a membership close to 1 counts as covered",
        "b[best] == 1",
        "np.isclose(b[best], 1)",
    ),
    Bug(
        "gfmm-online",
        "classes",
        "box labels are kept in signed bytes",
        "UNLABELLED, dtype=np.int32",
        "UNLABELLED, dtype=np.int8",
    ),
    Bug(
        "gfmm-online",
        "incomplete data",
        "a side never observed counts in the membership",
        "observed = (v <= w) & (low <= high)",
        "observed = low <= high",
    ),
    Bug(
        "gfmm-online",
        "incomplete data",
        "unlabelled boxes are no rivals of each other",
        "(held != held[i]) | (held == UNLABELLED)",
        "held != held[i]",
    ),
    Bug(
        "gfmm-online",
        "incomplete data",
        "an unlabelled box that covers a row does not take its label",
        " and label in (UNLABELLED, held[own[best]])",
        "",
    ),
    Bug(
        "gfmm-online",
        "incomplete data",
        "the membership of an interval is that of its nearer end",
        "np.maximum(high - w, v - low)",
        "np.maximum(low - w, v - high)",
    ),
    Bug(
        "gfmm-online",
        "incomplete data",
        "a value of 0 is taken for a missing one",
        "if cell is None:",
        "if not cell:",
    ),
    Bug(
        "gfmm-online",
        "fuzzy prediction",
        "unlabelled boxes have a say in prediction",
        "np.flatnonzero(self.label[: self.count] != UNLABELLED)",
        "np.arange(self.count)",
    ),
    Bug(
        "gfmm-online",
        "fuzzy prediction",
        "prediction skips the boxes past the last full tile",
        "range(0, len(v), BOX_TILE)",
        "range(0, max(len(v) - BOX_TILE + 1, 1), BOX_TILE)",
    ),
    Bug(
        "gfmm-online",
        "fuzzy prediction",
        "memberships are compared in half precision",
        "np.zeros((len(lows), len(v)))",
        "np.zeros((len(lows), len(v)), dtype=np.float16)",
    ),
    Bug(
        "gfmm-online",
        "fuzzy prediction",
        "the winner is looked up among all the boxes, not the labelled",
        "int(labels[tied[0]])",
        "int(self.label[tied[0]])",
    ),
    Bug(
        "gfmm-online",
        "queries",
        "every block of queries is answered as the first",
        "low[first : first + step], high[first : first + step]",
        "low[: len(low) - first][:step], high[: len(low) - first][:step]",
    ),
    Bug(
        "gfmm-online",
        "features",
        "the block of queries shrinks but the stride does not",
        "range(0, len(low), step)",
        "range(0, len(low), QUERY_BLOCK)",
    ),
    Bug(
        "gfmm-online",
        "options",
        "γ is applied after the maximum over the features",
        "np.maximum(high - w, v - low) * self.gamma",
        "np.maximum(high - w, v - low) * self.gamma.max()",
    ),
    Bug(
        "gfmm-online",
        "options",
        "each batch numbers its classes afresh",
        "    def partial_fit(self, low, high, labels):\n",
        "    def partial_fit(self, low, high, labels):\n"
        "        self.code_of = {None: UNLABELLED}\n",
    ),
    Bug(
        "gfmm-online",
        "options",
        "θ stops short of a theta_min that it meets exactly",
        'params["theta_min"] <= phi',
        'params["theta_min"] < phi',
    ),
    Bug(
        "gfmm-online",
        "options",
        "each pass of adaptive θ starts from no boxes",
        "network.theta *= phi",
        "network.theta *= phi\n        network.count = 0",
    ),
    Bug(
        "gfmm-online",
        "options",
        "unlabelled rows count as misclassified",
        "known = codes != UNLABELLED",
        "known = np.ones(len(codes), dtype=bool)",
    ),
    Bug(
        "fmnn",
        "rounding",
        "the mean side is held against θ",
        "_sum_in_order(sides) <= sides.shape[1] * self.theta",
        "sides.mean(axis=1) <= self.theta",
    ),
    Bug(
        "fmnn",
        "features",
        "sums over the features stop after the first band",
        "terms.cumsum(axis=-1)",
        "terms[..., :256].cumsum(axis=-1)",
    ),
    Bug(
        "fmnn",
        "fuzzy prediction",
        "prediction uses the membership of GFMM",
        "b[:, tile] = self.membership(\n                    v[tile],",
        "b[:, tile] = Network.membership(\n                    self, v[tile],",
    ),
    Bug(
        "fmnn",
        "options",
        "every batch starts at the size of the one before",
        "done += size",
        "done = size",
    ),
    Bug(
        "efmnn",
        "logic",
        "equal sides are always parted the same way",
        "if x == w_i else",
        "if x <= w_i else",
    ),
    Bug(
        "efmnn",
        "options",
        "only the first γ is used below a box",
        "1 - self.gamma * np.maximum(v - low, 0)",
        "1 - self.gamma[0] * np.maximum(v - low, 0)",
    ),
    Bug(
        "efmnn",
        "fuzzy prediction",
        "the membership may fall below 0",
        "np.clip(1 - self.gamma * np.maximum(low - w, 0), 0, 1)",
        "1 - self.gamma * np.maximum(low - w, 0)",
    ),
    Bug(
        "knefmnn",
        "logic",
        "one box too many is tried",
        'params.get("k", 5)',
        'params.get("k", 5) + 1',
    ),
    Bug(
        "knefmnn",
        "rows",
        "the best k boxes of a partial sort are left unsorted",
        'np.argsort(-b, kind="stable")[: self.tries]',
        'np.argsort(-b, kind="stable")[: self.tries]\n'
        "            if len(b) > max(32, self.tries):\n"
        "                tried = np.sort(np.argpartition(-b, self.tries)[: "
        "self.tries])",
    ),
    Bug(
        "agglo-2",
        "logic",
        "there is only one sweep",
        "if boxes.count == before:",
        "if boxes.count <= before:",
    ),
    Bug(
        "agglo-2",
        "logic",
        "boxes that only touch may merge",
        "np.maximum(low, v) <= np.minimum(high, w)",
        "np.maximum(low, v) < np.minimum(high, w)",
    ),
    Bug(
        "agglo-2",
        "logic",
        "a box looks only at later partners",
        "boxes.partner(i, 0)",
        "boxes.partner(i, i + 1)",
    ),
    Bug(
        "agglo-2",
        "rows",
        "partners beyond the shortlist are never tried",
        "for part in s >= bar, s < bar:",
        "for part in [s >= bar]:",
    ),
    Bug(
        "agglo-2",
        "rows",
        "only the first tile of obstacles is tested",
        "                return tile[met.argmax()]\n",
        "                return tile[met.argmax()]\n            break\n",
    ),
    Bug(
        "agglo-2",
        "rounding",
        "the similarity may miss σ by an epsilon",
        "alike = s >= self.sigma",
        "alike = s >= self.sigma - 1e-9",
    ),
    Bug(
        "agglo-2",
        "incomplete data",
        "a merged box keeps the label of its slot, even none",
        "self.label[kept] = max(self.label[i], self.label[h])",
        "self.label[kept] = self.label[kept]",
    ),
    Bug(
        "agglo-2",
        "incomplete data",
        "unlabelled boxes are no obstacles",
        "self.alive & (self.label != label)",
        "self.alive & (self.label != label) & (self.label != UNLABELLED)",
    ),
    Bug(
        "agglo-2",
        "classes",
        "box labels are kept in signed bytes",
        'np.array(self.encode(case["y"]), dtype=np.int32)',
        'np.array(self.encode(case["y"])).astype(np.int8)',
    ),
    Bug(
        "agglo-2",
        "features",
        "overlap is tested on one word of packed features",
        "np.minimum(high, w)).all(axis=1)",
        "np.minimum(high, w))[:, :64].all(axis=1)",
    ),
    Bug(
        "agglo-sm",
        "logic",
        "earlier boxes do not learn that a merged box has come nearer",
        "np.maximum(bound[earlier], alike)",
        "bound[earlier]",
    ),
    Bug(
        "agglo-sm",
        "logic",
        "mid-min and mid-max are swapped",
        'self.measure == "mid-min"',
        'self.measure == "mid-max"',
    ),
    Bug(
        "agglo-sm",
        "incomplete data",
        "a refused pair is not tried again when its obstacle gains a label",
        "gains_label = boxes.label[i] != boxes.label[h]",
        "gains_label = False",
    ),
    Bug(
        "agglo-sm",
        "incomplete data",
        "a side that the first box lacks counts in the similarity",
        "observed = (v <= w) & (v_i <= w_i)",
        "observed = v <= w",
    ),
    Bug(
        "agglo-sm",
        "rounding",
        "the boxes are stored in single precision",
        'self.v, self.w = corners(case["X"])',
        'self.v, self.w = np.array(corners(case["X"]), dtype=np.float32)',
    ),
    Bug(
        "agglo-sm",
        "options",
        "the similarity ignores γ",
        "np.maximum(one, other) * self.gamma",
        "np.maximum(one, other)",
    ),
    Bug(
        "cpl-minimum",
        "logic",
        "a repeated vector counts once",
        "merged[tuple(r)] += price",
        "merged[tuple(r)] = price",
    ),
    Bug(
        "cpl-minimum",
        "features",
        "with many features the multipliers keep the sign of the solver",
        "return w, value",
        "return [-w_j for w_j in w], value",
    ),
    Bug(
        "cpl-minimum",
        "rounding",
        "the solver is trusted on badly scaled data",
        "        guess = np.argsort(",
        "        w = [Fraction(x) / scale for x, scale in zip(rough, scales, "
        "strict=True)]\n"
        "        if len(scales) <= ALWAYS_POLISHED:\n"
        "            return w, _criterion(R, prices, w)\n"
        "        guess = np.argsort(",
    ),
    Bug(
        "cpl-minimum",
        "rounding",
        "the weights are rounded to nine places",
        '"w": [w_j * 10**places for w_j in w],\n',
        '"w": [round(float(w_j * 10**places), 9) for w_j in w],\n',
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
        "incomplete data",
        "intersection drops only what the earlier row lacks",
        "missing[j] | missing[k]",
        "missing[j]",
    ),
    Bug(
        "ranked",
        "incomplete data",
        "the fill is always 0",
        'params.get("fill", 0)',
        "0",
    ),
    Bug(
        "ranked",
        "rows",
        "each block of pairs replaces the counts of the one before",
        "merged.update(map(tuple, differences.tolist()))",
        "merged = Counter(map(tuple, differences.tolist()))",
    ),
    Bug(
        "ranked",
        "rows",
        "the window on the line has a fixed greatest size",
        "k = min(k, len(y))",
        "k = min(k, len(y), 32)",
    ),
    Bug(
        "ranked",
        "overflow",
        "row numbers of the pairs are kept in bytes",
        "np.concatenate(earlier), np.concatenate(later)",
        "np.concatenate(earlier).astype(np.uint8), np.concatenate(later)",
    ),
    Bug(
        "ranked",
        "classes",
        "classes are ordered as text",
        "sorted(set(y))",
        "sorted(set(y), key=str)",
    ),
    Bug(
        "ranked",
        "queries",
        "queries at one place give one answer between them",
        "for place in asked]",
        "for place in dict.fromkeys(asked)]",
    ),
    Bug(
        "ranked",
        "rounding",
        "places on the line are in single precision",
        "(whole.astype(object) @ _over_one_denominator(w)[0]).tolist()",
        "(whole.astype(np.float32) @ np.array(w, np.float32)).astype(float).tolist()",
    ),
    Bug(
        "friedman",
        "logic",
        "tied scores all take the lowest rank",
        "(lowest + highest).sum",
        "(lowest + lowest).sum",
    ),
    Bug(
        "friedman",
        "overflow",
        "the rank sums are typed by the number of methods alone",
        "narrowest(2 * n * k)",
        "narrowest(max(2 * k, 2**15 - 1))",
    ),
    Bug(
        "friedman",
        "rounding",
        "scores are ranked in single precision",
        'np.array(case["table"], dtype=float)',
        'np.array(case["table"], dtype=np.float32)',
    ),
    Bug(
        "wilcoxon",
        "rounding",
        "differences are taken in floats",
        '(a, b), _ = fixed_point([case["a"], case["b"]])',
        'a, b = np.array([case["a"], case["b"]], dtype=float)',
    ),
    Bug(
        "wilcoxon",
        "overflow",
        "subsets are counted in 64-bit integers",
        "np.zeros(min(plus, minus) + 1)\n"
        "    chance[0] = 1\n"
        "    for rank in ranks.tolist():\n"
        "        chance[rank:] += chance[:-rank].copy()\n"
        "        chance /= 2\n",
        "np.zeros(min(plus, minus) + 1, dtype=np.int64)\n"
        "    chance[0] = 1\n"
        "    for rank in ranks.tolist():\n"
        "        chance[rank:] += chance[:-rank].copy()\n"
        "    chance = chance / 2.0 ** len(ranks)\n",
    ),
    Bug(
        "wilcoxon",
        "logic",
        "the far tail leaves out the observed sum",
        "1 - near + float(chance[-1])",
        "1 - near",
    ),
]
