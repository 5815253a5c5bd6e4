"""Beyond the paper: the same minimum, found in floats and then proved in integers.

These functions stand in for their namesakes in `exchange` and `classifier`, but that
`nearest` takes the whole model. Where the minimiser is not unique, it may differ.
"""

from reference.ranked.shortcuts.model import (
    classify,
    learn,
    minimise,
    nearest,
    preserved,
)

__all__ = ["classify", "learn", "minimise", "nearest", "preserved"]
