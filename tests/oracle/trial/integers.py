"""Decimal numbers as exact integers, in the narrowest type that holds them."""

from decimal import Decimal

import numpy as np


def narrowest(bound):
    """A signed type for values from -bound to bound; past 64 bits, Python's own."""
    for dtype in np.int8, np.int16, np.int32, np.int64:
        if bound <= np.iinfo(dtype).max:
            return dtype
    return object


def fixed_point(values):
    """The values times 10 ** places, and the fewest places that make them all whole."""
    values = np.asarray(values, dtype=float)
    for places in range(16):
        scaled = np.rint(values * 10.0**places)
        # Doubles tell all decimals of 15 digits apart, so the test below is exact.
        if np.abs(scaled).max(initial=0) >= 1e15:
            break
        if np.array_equal(scaled / 10.0**places, values):
            return scaled.astype(np.int64), places
    distinct, where = np.unique(values, return_inverse=True)
    written = [Decimal(repr(value)).normalize() for value in distinct.tolist()]
    places = max(0, *(-number.as_tuple().exponent for number in written))
    whole = np.array([int(number.scaleb(places)) for number in written], dtype=object)
    return whole[where].reshape(values.shape), places


def times(whole, factor):
    """The exact product, with room left to double it."""
    bound = 4 * factor * (int(np.abs(whole).max(initial=0)) + 1)
    return whole.astype(np.int64 if bound < 2**63 else object) * factor


def cut(whole, places, decimals):
    """Integers of so many places, rounded down to another number of places."""
    if decimals >= places:
        return times(whole, 10 ** (decimals - places))
    divisor = 10 ** (places - decimals)
    return (whole if divisor < 2**63 else whole.astype(object)) // divisor


def class_codes(labels):
    """The classes in the order first met, and each row's position among them."""
    position = {}
    codes = [position.setdefault(label, len(position)) for label in labels]
    return list(position), np.array(codes)
