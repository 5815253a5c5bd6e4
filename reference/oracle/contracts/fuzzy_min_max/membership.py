"""The membership of a pattern in a box."""

from random import Random

from reference.fuzzy_min_max.boxes import interval
from reference.fuzzy_min_max.membership import membership
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.layout import Layout
from reference.oracle.parameters import number
from reference.oracle.sizes import Sizes, edge_position

_KEYS = "v", "w", "lower", "upper", "gamma"
_GAMMA = number(0, 8, usual=1)


def _membership(case: Case) -> list[Answer]:
    B, X = interval(case["v"], case["w"]), interval(case["lower"], case["upper"])
    return [membership(B, X, case["gamma"])]


def _case(features: list[list[float]]) -> Case:
    return dict(zip(_KEYS, map(list, zip(*features, strict=True)), strict=True))


def _any_feature(rng: Random, parts: int) -> list[float]:
    box, pattern = (sorted(rng.choices(range(parts + 1), k=2)) for _ in range(2))
    return [*(end / parts for end in box + pattern), _GAMMA(rng, {}, Sizes())]


def _large(rng: Random, sizes: Sizes) -> Case:
    """The pattern lies in the box on all features but one, so that this one decides."""
    parts = 2**10 if sizes.single_precision else 2**40
    features = []
    for _ in range(sizes.features):
        v, lower, upper, w = sorted(_any_feature(rng, parts)[:4])
        features.append([v, w, lower, upper, _GAMMA(rng, {}, Sizes())])
    features[edge_position(rng, len(features))] = _any_feature(rng, parts)
    return _case(features)


CONTRACTS = [
    Contract(
        name="membership",
        shape=lambda case: float,
        answers=_membership,
        generators=Generators(
            lambda rng: _case([_any_feature(rng, 8) for _ in range(rng.randint(1, 3))]),
            _large,
            layout=Layout({"features": _KEYS}, values=_KEYS),
            axes=["features"],
            cost=lambda s: 15 * s.features,
        ),
    )
]
