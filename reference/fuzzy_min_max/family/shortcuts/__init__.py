"""IOL-GFMM, EIOL-GFMM, RFMNN: the same boxes, from far fewer comparisons.

They are found on the grid that the comparative study's networks use. `improved`,
`mixed` and `refined` each stand in for their namesake in the package above.
"""

from reference.fuzzy_min_max.family.shortcuts import improved, mixed, refined

__all__ = ["improved", "mixed", "refined"]
