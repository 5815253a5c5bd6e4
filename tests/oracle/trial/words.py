"""Johnson-Möbius words by slicing one template, and γ_g on machine words."""

import numpy as np

from tests.oracle.trial.integers import cut, fixed_point


def johnson_mobius(case):
    whole, places = fixed_point(case["values"])
    decimals = places if case["decimals"] is None else case["decimals"]
    numbers = cut(whole - whole.min(), places, decimals).tolist()
    longest = max(numbers)
    template = [0] * longest + [1] * longest
    return [template[e : e + longest] for e in numbers]


def gamma_g(case):
    x, y = case["x"], case["y"]
    extra = len(y) - len(x)
    budget = case["theta"] - extra
    if budget < 0:
        return 0
    if budget >= len(x):
        return 1
    differing = _limbs(x) ^ _limbs(y[extra:])
    return int(int(np.bitwise_count(differing).sum(dtype=np.int64)) <= budget)


def _limbs(bits):
    padded = np.zeros(-(-len(bits) // 64) * 64, dtype=np.uint8)
    padded[: len(bits)] = bits
    return np.packbits(padded).view(np.uint64)
