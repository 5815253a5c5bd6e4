"""The CPL minimum, and the ranked classifier."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import Any

from reference.common.decimals import exact
from reference.oracle.contract import Answer, Case, Contract
from reference.oracle.shapes import Shape, close
from reference.ranked import classifier
from reference.ranked.certificate import Solution, is_certified
from reference.ranked.criterion import cpl
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.exchange import minimise
from reference.ranked.sequences import ranked_pairs


def _solution(case: Case) -> Solution:
    solution = minimise(case["vectors"], case["prices"])
    assert is_certified(solution, case["vectors"], case["prices"])
    return solution


def _is_minimiser(case: Case, answer: Answer, tolerance: float, strict: bool) -> bool:
    phi = cpl(answer["w"], case["vectors"], case["prices"])
    return close(_solution(case).minimum, phi, tolerance)


def _criterion(case: Case) -> Case:
    """The case of `cpl-minimum` that a case of `ranked` leads to."""
    J = ranked_pairs(case["y"], sorted(set(case["y"])))
    R = enlarged_vectors(case["X"], J, case["params"]["equalization"])
    return {"vectors": R, "prices": [1] * len(R)}


def _labels(case: Case, w: Any) -> list[Any]:
    """Our labels, given w."""
    places = [classifier.place(w, x_j) for x_j in case["X"]]
    labels = []
    for x_0 in case["queries"]:
        near = classifier.nearest(places, classifier.place(w, x_0), case["params"]["k"])
        labels.append(classifier.winners(classifier.votes(case["y"], near))[0])
    return labels


def _ranked(case: Case) -> list[Answer]:
    w = _solution(_criterion(case)).w
    return [{"w": w, "labels": _labels(case, w)}]


def _neighbourhoods(d: list[Fraction], k: int, slack: Fraction) -> Iterator[list[int]]:
    """Every choice of the k nearest, if distances within `slack` count as equal."""
    radius = sorted(d)[:k][-1]
    sure = [j for j in range(len(d)) if d[j] < radius - slack]
    tied = [j for j in range(len(d)) if abs(d[j] - radius) <= slack]
    return ([*sure, *rest] for rest in combinations(tied, min(k, len(d)) - len(sure)))


def _follows_from_a_minimiser(
    case: Case, answer: Answer, tolerance: float, strict: bool
) -> bool:
    if not _is_minimiser(_criterion(case), answer, tolerance, strict):
        return False
    w = answer["w"]
    if strict:
        # A w of 1/3 arrives rounded, which would break the ties that it makes.
        w = [exact(w_i).limit_denominator(10**6) for w_i in w]
        return answer["labels"] in (_labels(case, w), _labels(case, answer["w"]))
    places = [classifier.place(w, x_j) for x_j in case["X"]]
    for x_0, label in zip(case["queries"], answer["labels"], strict=True):
        d = [abs(y_j - classifier.place(w, x_0)) for y_j in places]
        slack = exact(tolerance) * max(Fraction(1), *d)
        choices = _neighbourhoods(d, case["params"]["k"], slack)
        votes = (Counter(case["y"][j] for j in near) for near in choices)
        if not any(label in classifier.winners(counts) for counts in votes):
            return False
    return True


def _through(estimator: Any, case: Case) -> Answer:
    estimator.fit(case["X"], case["y"])
    return {"w": estimator.weights_, "labels": list(estimator.predict(case["queries"]))}


def _shape(case: Case) -> Shape:
    return {"w": (float,) * len(case["X"][0]), "labels": (int,) * len(case["queries"])}


CONTRACTS = [
    Contract(
        name="cpl-minimum",
        item="Ranked Eqs. (21)-(23), as reconstructed",
        asks="A case has the differential `vectors` and their `prices`. The answer is "
        "an object with `w`, which is judged by Φ(w) against the certified minimum.",
        ties="any minimiser",
        shape=lambda case: {"w": (float,) * len(case["vectors"][0])},
        answers=lambda case: [{"w": _solution(case).w}],
        accepts=_is_minimiser,
        target=lambda case: {"minimum": _solution(case).minimum},
    ),
    Contract(
        name="ranked",
        item="Ranked Eqs. (12)-(31), as reconstructed",
        asks="A case has rows `X`, with null for a missing value, their labels `y`, "
        "which ascend along the sequence, `queries`, and `params` with `k` and "
        "`equalization`. The answer is an object with `w` and a list of `labels`.",
        ties="any minimiser, and given it, any of equally near rows or tied classes",
        shape=_shape,
        answers=_ranked,
        accepts=_follows_from_a_minimiser,
        target=lambda case: {"minimum": _solution(_criterion(case)).minimum},
        through=_through,
        decisions={
            "all classes are paired, not only neighbours in the sequence": (
                lambda case: len(set(case["y"])) > 2
            )
        },
    ),
]
