"""Beyond the paper: the same minimum, found in floats and then proved in integers.

`minimise`, `learn`, `preserved` and `nearest` stand in for their namesakes in
`exchange` and `classifier`. Where the minimiser is not unique, they may find another.
"""

from reference.ranked.shortcuts.model import learn, minimise, nearest, preserved

__all__ = ["learn", "minimise", "nearest", "preserved"]
