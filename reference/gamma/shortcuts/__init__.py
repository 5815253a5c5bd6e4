r"""Beyond the paper: on Johnson-Möbius words, γ_g needs no bits.

$$\gamma_g(\mathrm{JM}(a), \mathrm{JM}(b), \theta) = 1 \iff |a - b| \le \theta$$

Proof: counted from the right, bit t of JM(a) is 1 just when t ≤ a. So the bits that
disagree are those with t above one integer and not above the other. If b passes e_m,
its extra bits are among them, as (2) demands. The shift for b < 0 moves a and b alike.

The functions here stand in for their namesakes in the literal modules.
"""

from reference.gamma.shortcuts.classifier import (
    Model,
    classify,
    learn,
    recall,
    winners,
)
from reference.gamma.shortcuts.coding import integers
from reference.gamma.shortcuts.condensing import gcnn, nearest_neighbour_fitness
from reference.gamma.shortcuts.graphs import (
    gabriel,
    gabriel_of_squares,
    gge,
    relative_neighbourhood,
    rnge,
)
from reference.gamma.shortcuts.similarity import gbs_dissimilarities

__all__ = [
    "Model",
    "classify",
    "gabriel",
    "gabriel_of_squares",
    "gbs_dissimilarities",
    "gcnn",
    "gge",
    "integers",
    "learn",
    "nearest_neighbour_fitness",
    "recall",
    "relative_neighbourhood",
    "rnge",
    "winners",
]
