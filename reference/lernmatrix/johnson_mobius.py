"""Section 2.5: the Johnson-Möbius code at work.

Its three steps are in `common.johnson_mobius`, since the Gamma paper uses them too.

Example 19, Eq. (46): five numbers become integers, and then code words of 20 bits.

>>> from reference.common.johnson_mobius import encode, to_integer
>>> values = [1.7, -0.1, 1.9, 0.2, 0.6]
>>> [to_integer(value, minimum=-0.1, decimals=1) for value in values]
[18, 0, 20, 3, 7]
>>> for word in encode(values):
...     print(*word, sep="")
00111111111111111111
00000000000000000000
11111111111111111111
00000000000000000111
00000000000001111111
"""
