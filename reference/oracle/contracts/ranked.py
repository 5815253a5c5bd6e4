"""The CPL minimum, and the ranked classifier."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import mul, sub
from random import Random
from typing import Any

from reference.common.checks import check_integer, check_labels
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.oracle.classifiers import as_case
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    Generators,
    Undecided,
    cache_last,
)
from reference.oracle.layout import Layout
from reference.oracle.parameters import Parameter, neighbours, one_of, with_params
from reference.oracle.shapes import Shape
from reference.oracle.sizes import Sizes, edge_position
from reference.oracle.tables import Rows, few_rows, grid, labels_for, whole_rows
from reference.ranked import classifier, shortcuts
from reference.ranked.certificate import Solution, is_certified
from reference.ranked.criterion import price_list
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.equalization import EQUALIZATIONS, fill_values
from reference.ranked.exchange import minimise
from reference.ranked.sequences import ranked_pairs
from reference.ranked.shortcuts import differences

# With a wider span or more digits, a correct solver in doubles could miss the minimum.
_WIDEST, _MOST_DIGITS = 2**17, 4
# In a lopsided case, only this many rows are outside the largest class.
_FEW_OTHERS = 24


@dataclass(frozen=True)
class _Criterion:
    """The vectors of a case, their prices, and our certified minimum."""

    R: differences.Differences
    prices: list[Fraction]
    solution: Solution

    def is_minimiser(self, w: Sequence[float], tolerance: float) -> bool:
        margins, unit = differences.products(self.R, list(map(exact, w)))
        prices, scale = differences.integers(self.prices)
        shortfalls = (max(0, unit - margin) for margin in margins)
        phi = Fraction(sum(map(mul, prices, shortfalls)), unit * scale)
        return phi - self.solution.minimum <= tolerance * max(1, sum(prices) / scale)


@cache_last
def _given_criterion(case: Case) -> _Criterion:
    R, prices = case["vectors"], case["prices"]
    if len(R) <= 12 and len(R[0]) <= 4:
        solution = minimise(R, prices)
        assert is_certified(solution, R, prices)
    else:
        solution = shortcuts.minimise(R, prices)  # it returns only what it has proved
    return _Criterion(differences.from_vectors(R), price_list(prices, len(R)), solution)


def _fill(case: Case) -> Any:
    return case["params"].get("fill", 0)


@cache_last
def _criterion(case: Case) -> _Criterion:
    """The criterion that a case of `ranked` leads to."""
    X, equalization, fill = case["X"], case["params"]["equalization"], _fill(case)
    check_labels(case["y"], len(X))
    J = ranked_pairs(case["y"], sorted(set(case["y"])))
    if len(X) <= 6:
        R = enlarged_vectors(X, J, equalization, fill)
        return _given_criterion({"vectors": R, "prices": None})
    solution = shortcuts.learn(X, J, equalization, fill).solution
    R_hat = differences.from_objects(X, J, equalization, fill)
    return _Criterion(R_hat, price_list(None, len(J)), solution)


def _any_minimiser(ours: Answer) -> Iterator[Answer]:
    yield ours
    raise Undecided("there may be other minimisers")


def _labels(case: Case, w: Any) -> list[Any]:
    """Our labels, given w."""
    k, y = case["params"]["k"], case["y"]
    check_integer("k", k, 1)
    places = [classifier.place(w, x, _fill(case)) for x in case["X"] + case["queries"]]
    line: list[Any] = differences.integers(places)[0]  # whole numbers compare quicker
    learned, asked = line[: len(y)], line[len(y) :]
    votes = (classifier.votes(y, classifier.nearest(learned, y_0, k)) for y_0 in asked)
    return [classifier.winners(counts)[0] for counts in votes]


def _ranked(case: Case) -> Iterator[Answer]:
    w = _criterion(case).solution.w
    return _any_minimiser({"w": w, "labels": _labels(case, w)})


def _can_win(label: int, y: list[int], d: list[float], k: int, slack: float) -> bool:
    """Whether some choice of the k nearest gives the label the most votes.

    Distances within `slack` of the k-th tie with it. The label takes as many of the
    tied places as it can, and the others must fit the rest with no more votes than it.
    """
    radius = sorted(d)[:k][-1]
    sure = Counter(c for c, d_j in zip(y, d, strict=True) if d_j < radius - slack)
    tied = Counter(c for c, d_j in zip(y, d, strict=True) if abs(d_j - radius) <= slack)
    places = min(k, len(d)) - sure.total()
    own = min(places, tied.pop(label, 0))
    votes = sure[label] + own
    room = sum(min(count, votes - sure[c]) for c, count in tied.items())
    return votes >= max(sure.values(), default=1) and room >= places - own


def _follows_from_a_minimiser(
    case: Case, answer: Answer, tolerance: float, _: object
) -> bool:
    w, k = answer["w"], case["params"]["k"]
    if not _criterion(case).is_minimiser(w, tolerance):
        return False

    fill = list(map(float, fill_values(len(w), _fill(case))))

    def terms(x: list[Any]) -> list[float]:
        filled = (c if x_i is None else x_i for x_i, c in zip(x, fill, strict=True))
        return list(map(mul, w, filled))

    places = [sum(terms(x_j)) for x_j in case["X"]]
    largest = max(sum(map(abs, terms(x_j))) for x_j in case["X"])
    for x_0, label in zip(case["queries"], answer["labels"], strict=True):
        y_0, size = sum(terms(x_0)), max(1, largest, sum(map(abs, terms(x_0))))
        d = [abs(y_j - y_0) for y_j in places]
        if not _can_win(label, case["y"], d, k, max(tolerance, 1e-13) * size):
            return False
    return True


def _follows_by_our_ties(case: Case, answer: Answer, *_: object) -> bool:
    # A w of 1/3 arrives rounded, which would break the ties that it makes.
    w = [exact(w_i).limit_denominator(10**6) for w_i in answer["w"]]
    return answer["labels"] in (_labels(case, w), _labels(case, answer["w"]))


def _run_estimator(estimator: Any, case: Case) -> Answer:
    estimator.fit(case["X"], case["y"])
    return {"w": estimator.weights_, "labels": list(estimator.predict(case["queries"]))}


def _shape(case: Case) -> Shape:
    return {"w": (float,) * len(case["X"][0]), "labels": (int,) * len(case["queries"])}


def _spread_rows(rng: Random, sizes: Sizes, count: int) -> list[list[Any]]:
    """Long numbers get no twins, which would give nearly collinear vectors."""
    digits = min(sizes.digits, _MOST_DIGITS)
    span = min(max(sizes.magnitude, 10**digits), _WIDEST, sizes.bound)
    if span <= 128:
        X = whole_rows(rng, replace(sizes, rows=count, magnitude=span)).X
    else:
        X = [rng.choices(range(span + 1), k=sizes.features) for _ in range(count)]
        X = rng.choices(X[: count // 4 + 2], k=count) if sizes.duplicates else X
    lean = rng.choice([0, span // 4, span // 2])
    X = [[value - lean for value in row] for row in X]
    return [[value / 10**digits if digits else value for value in row] for row in X]


def _few_vectors(rng: Random) -> Case:
    columns = [grid(-3, 3, rng.choice([1, 1, 4]))] * rng.randint(1, 3)
    return _priced(rng, few_rows(rng, columns, most=7)[0])


def _priced(rng: Random, R: list[list[Any]]) -> Case:
    prices = rng.choices([1, 1, 2, 3, 0.25, 0.75], k=len(R))
    for _ in range(rng.choice([0, 3]) if len(R) > 16 else 0):  # a few outweigh many
        prices[edge_position(rng, len(R))] = len(R) // 8
    return {"vectors": R, "prices": prices}


def _many_vectors(rng: Random, sizes: Sizes) -> Case:
    R = _spread_rows(rng, sizes, sizes.rows)
    if sizes.near_ties:  # all features but one cancel out, so that one must be read
        j = edge_position(rng, sizes.features)
        for p in range(1, len(R), 2):
            R[p] = [v if i == j else -v for i, v in enumerate(R[p - 1])]
    return _priced(rng, R)


def _vectors_from_rows(rows: Rows) -> Case:
    """The differences of some ranked pairs, or the rows if they have one class."""
    X, rng = [list(map(exact, row)) for row in rows.X], Random(0)
    pairs = (sorted(rng.sample(range(len(X)), 2), key=rows.y.__getitem__) for _ in X)
    R = [list(map(sub, X[k], X[j])) for j, k in pairs if rows.y[j] != rows.y[k]]
    return _priced(rng, [list(map(float, r)) for r in R or X])


def _few_objects(rng: Random) -> Case:
    columns = [[0, 1, 2, 3, -1, -2, None, None]] * rng.randint(1, 3)
    X, y = few_rows(rng, columns, most=5)
    if len(set(y)) == 1:  # one class would leave no pairs
        X, y = [*X, list(map(rng.choice, columns))], [*y, y[0] % 3 + 1]
    return as_case(Rows(X, y, few_rows(rng, columns, most=4)[0]))


def _is_lopsided(sizes: Sizes) -> bool:
    """Whether to put most rows in one class, so that a large k needs few pairs."""
    return min(sizes.k, sizes.rows) > 128 and sizes.classes <= 4


def _many_objects(rng: Random, sizes: Sizes) -> Case:
    X = _spread_rows(rng, sizes, sizes.rows + sizes.queries)
    y = labels_for(rng, X[: sizes.rows], sizes)
    if _is_lopsided(sizes):
        others = set(rng.sample(range(len(y)), _FEW_OTHERS))
        y = [rng.randint(1, sizes.classes) if i in others else 2 for i in range(len(y))]
    for q in range(sizes.rows, len(X), 2):
        X[q] = X[edge_position(rng, sizes.rows)]
    gaps = rng.choice([0, 0, 0.05, 0.3])
    if sizes.near_ties and not (gaps or sizes.digits) and sizes.bound > 2**27:
        # No difference changes, but singles can no longer tell the places apart.
        X = [[value + 2**26 for value in row] for row in X]
    X = [[None if rng.random() < gaps else value for value in row] for row in X]
    return as_case(Rows(X[: sizes.rows], y, X[sizes.rows :]))


def _with_possible_k(case: Case) -> Case:
    if len(set(case["y"])) < 2:
        raise InputError("a case needs two classes")
    return with_params(case, k=min(case["params"]["k"], len(case["y"])))


def _cost(pairs: float, features: int) -> float:
    return pairs * (8 + features) * (3 + min(pairs, features) ** 2 / 5)


CONTRACTS = [
    Contract(
        name="cpl-minimum",
        shape=lambda case: {"w": (float,) * len(case["vectors"][0])},
        answers=lambda case: _any_minimiser({"w": _given_criterion(case).solution.w}),
        accepts=lambda case, answer, tolerance, _: _given_criterion(case).is_minimiser(
            answer["w"], tolerance
        ),
        accepts_strictly=lambda *_: True,
        criterion=lambda case: {"minimum": _given_criterion(case).solution.minimum},
        generators=Generators(
            _few_vectors,
            _many_vectors,
            layout=Layout(
                {"rows": ["vectors", "prices"], "features": ["vectors.*"]}, ["vectors"]
            ),
            axes=["rows", "features", "magnitude", "digits"],
            cost=lambda s: 5000 + 2 * _cost(s.rows, s.features),
            case_from_rows=_vectors_from_rows,
        ),
    ),
    Contract(
        name="ranked",
        shape=_shape,
        answers=_ranked,
        accepts=_follows_from_a_minimiser,
        accepts_strictly=_follows_by_our_ties,
        criterion=lambda case: {"minimum": _criterion(case).solution.minimum},
        run_estimator=_run_estimator,
        other_params=["fill"],
        generators=Generators(
            _few_objects,
            _many_objects,
            parameters={
                "k": Parameter(neighbours, usual=3),
                "equalization": Parameter(one_of(*EQUALIZATIONS), usual="intersection"),
            },
            axes=["rows", "queries", "features", "classes", "k", "magnitude", "digits"],
            cost=lambda s: (
                _cost(s.rows * (4 if _is_lopsided(s) else s.rows / 3), s.features) / 2
                + s.queries * (s.rows + 20 * s.features + 30)
            ),
            case_from_rows=as_case,
            takes_missing=True,
            update=_with_possible_k,
        ),
    ),
]
