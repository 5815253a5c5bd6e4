"""An exact result that can be printed as a decimal."""

import sys
from collections.abc import Callable
from fractions import Fraction
from typing import Any

# From Python 3.12 on, every fraction takes a format.
_FORMATS_ITSELF = sys.version_info >= (3, 12)


def _keeping_its_type(operation: Callable[..., Any]) -> Callable[..., Any]:
    def method(*operands: Any) -> Any:
        result = operation(*operands)
        return Measure(result) if isinstance(result, Fraction) else result

    return method


class Measure(Fraction):
    """A fraction that takes the formats of a float, even on Python 3.11.

    >>> share = Measure(2, 3)
    >>> share, f"{share} {share:>4} {share:.3f} {1 - share:.1%}", share * 1.5
    (Fraction(2, 3), '2/3  2/3 0.667 33.3%', 1.0)
    """

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Fraction(self))

    def __format__(self, spec: str, /) -> str:
        is_decimal = spec.endswith((*"eEfFgG%",))
        plain = float(self) if is_decimal else str(self)
        return format(Fraction(self) if _FORMATS_ITSELF else plain, spec)

    __add__ = _keeping_its_type(Fraction.__add__)
    __radd__ = _keeping_its_type(Fraction.__radd__)
    __sub__ = _keeping_its_type(Fraction.__sub__)
    __rsub__ = _keeping_its_type(Fraction.__rsub__)
    __mul__ = _keeping_its_type(Fraction.__mul__)
    __rmul__ = _keeping_its_type(Fraction.__rmul__)
    __truediv__ = _keeping_its_type(Fraction.__truediv__)
    __rtruediv__ = _keeping_its_type(Fraction.__rtruediv__)
