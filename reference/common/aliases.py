"""Names for the kinds of data that the papers pass around."""

from collections.abc import Hashable, Sequence
from decimal import Decimal
from fractions import Fraction

Number = int | float | Fraction | Decimal
Row = Sequence[Number]
Bits = Sequence[int]
Label = Hashable
