"""A lesson: many small numbers in one integer, so that one operation serves them all.

Write 3, 12 and 7 side by side, with three decimal digits for each, and do the same with
10, 20 and 30. One addition then makes three:

    003 012 007  +  010 020 030  =  013 032 037

Each group of digits is a lane. Python's integers have any length, and it adds them far
sooner than it runs a loop. So the shortcuts pack a feature's whole column into one
integer, with a lane for each row. Their digits are bits, and lane 0 is the lowest.

With w bits to a lane, the numbers a_k are packed as the sum of a_k × 2^(wk). That is
linear. So packed integers may be added, subtracted and multiplied by a number, and each
lane gets its own answer, provided that every final answer is from 0 to 2^w - 1.
"""

import re
import struct
from collections.abc import Iterable, Sequence

# The widths in bits that `struct` can read and write, with its letter for each.
_LETTERS = {8: "B", 16: "H", 32: "I", 64: "Q"}
# The most that the widest lane can hold.
LARGEST = 2**63 - 1


class Lanes:
    """So many lanes, each wide enough for the numbers from 0 to `largest`.

    `largest` is at most LARGEST, since a lane keeps its top bit spare for comparing.
    `top` is the value of that bit, and what is compared must be from 0 to `top` - 1.
    `ones` has 1 in every lane, so b × `ones` has b in every lane.

    In hexadecimal, a lane of 8 bits is two digits:

    >>> lanes = Lanes(count=3, largest=100)
    >>> column = lanes.pack([3, 9, 7])
    >>> lanes.bits, f"{column:06x}", f"{lanes.ones:06x}"
    (8, '070903', '010101')
    >>> lanes.unpack(2 * column + 10 * lanes.ones)
    (16, 28, 24)
    """

    def __init__(self, count: int, largest: int) -> None:
        self.bits: int = min(bits for bits in _LETTERS if bits > largest.bit_length())
        self.top: int = 2 ** (self.bits - 1)
        self._layout = f"<{count}{_LETTERS[self.bits]}"
        self._size = struct.calcsize(self._layout)
        self.ones: int = self.pack([1] * count)
        self._tops: int = self.top * self.ones

    def pack(self, values: Iterable[int]) -> int:
        """One integer, with a value in each lane."""
        return int.from_bytes(struct.pack(self._layout, *values), "little")

    def unpack(self, packed: int) -> Sequence[int]:
        """The value in each lane."""
        return struct.unpack(self._layout, packed.to_bytes(self._size, "little"))

    def at_least(self, packed: int, b: int) -> int:
        """1 in each lane whose value a is at least b, and 0 in the others.

        Proof: `top` + a - b reaches `top`, and so has its top bit set, just if a ≥ b.
        It is never negative, so no lane borrows from the next.

        >>> lanes = Lanes(count=3, largest=100)
        >>> lanes.unpack(lanes.at_least(lanes.pack([3, 9, 7]), 7))
        (0, 1, 1)
        """
        differences = packed + (self.top - b) * self.ones
        return (differences & self._tops) >> (self.bits - 1)

    def up_to(self, packed: int, b: int) -> list[int]:
        """The numbers of the lanes whose value is at most b, which may be any size.

        Those lanes get a 1, and all the other bytes are 0. So a search for that byte
        finds them, with no loop over the lanes.

        >>> lanes = Lanes(count=3, largest=100)
        >>> lanes.up_to(lanes.pack([3, 9, 7]), 7)
        [0, 2]
        """
        flags = self.ones - self.at_least(packed, min(b + 1, self.top))
        found = re.finditer(b"\x01", flags.to_bytes(self._size, "little"))
        return [8 * byte.start() // self.bits for byte in found]

    def excess(self, packed: int, b: int) -> int:
        """In each lane, how far its value a is above b: that is max(a - b, 0).

        Proof: where `top` + a - b has its top bit set, the bits below it are a - b.
        In those lanes the mask is 1000 - 1 = 0111 in binary, which keeps these bits.
        In the others it is 0.

        >>> lanes = Lanes(count=3, largest=100)
        >>> lanes.unpack(lanes.excess(lanes.pack([3, 9, 7]), 5))
        (0, 4, 2)
        """
        if b == 0:  # as most values are, in sparse data and in images
            return packed
        differences = packed + (self.top - b) * self.ones
        flags = differences & self._tops
        mask = flags - (flags >> (self.bits - 1))
        return differences & mask
