"""Beyond the paper: the same boxes and the same answers, from far fewer comparisons.

Every step of the paper scans all the boxes, though only those near the pattern can
matter. A `grid` finds the near ones, and the paper's own tests then decide among them.
The other modules stand in for their namesakes in the package above.
"""

from reference.fuzzy_min_max.shortcuts import (
    agglomerative,
    classifier,
    formulas,
    grid,
    incremental,
    variants,
)

__all__ = ["agglomerative", "classifier", "formulas", "grid", "incremental", "variants"]
