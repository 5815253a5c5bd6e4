"""How large a generated case is to be, and of what kind."""

from dataclasses import dataclass
from random import Random

# A double holds 15 digits. That leaves room for a query with one more than the rows.
LARGEST = 10**13


@dataclass(frozen=True)
class Sizes:
    """The sizes of a case on each axis. The defaults are those of a small case.

    A value is a whole number of units, and a unit is 10 ** -`digits`. The values of a
    feature span `magnitude` units, and none is more than `bound` units from 0. With
    `duplicates` most rows are equal, and most are of one class. With `near_ties` most
    rows nearly equal another. Under `single_precision` all values are exact in singles.
    """

    rows: int = 8
    queries: int = 32
    features: int = 3
    classes: int = 3
    boxes: int = 4
    k: int = 3
    magnitude: int = 6
    digits: int = 0
    duplicates: bool = False
    near_ties: bool = False
    bound: int = LARGEST
    single_precision: bool = False

    @property
    def is_small(self) -> bool:
        return self == Sizes()

    @property
    def is_exact(self) -> bool:
        """Whether the case may have only numbers that floats hold exactly."""
        return self.is_small or self.single_precision

    @property
    def is_middling(self) -> bool:
        """Whether the case is still cheap if its parameters defeat our shortcuts."""
        return max(self.rows, self.queries) <= 160 and self.features <= 70


def edge_position(rng: Random, count: int) -> int:
    """A random index below `count`: often the first, the last, or at a power of two."""
    power = 1 << rng.randint(count.bit_length() // 2, count.bit_length() - 1)
    places = [-1, -1, 0, power - 1, power, rng.randrange(count), rng.randrange(count)]
    return rng.choice(places) % count
