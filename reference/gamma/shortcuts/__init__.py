r"""Beyond the paper: on Johnson-Möbius words, γ_g needs no bits.

$$\gamma_g(\mathrm{JM}(a), \mathrm{JM}(b), \theta) = 1 \iff |a - b| \le \theta$$

Proof: counted from the right, bit t of JM(a) is 1 just when t ≤ a. So the bits that
disagree are those with t above one integer and not above the other. If b passes e_m,
its extra bits are among them, as (2) demands. The shift for b < 0 moves a and b alike.

The modules here stand in for their namesakes in the package above.
"""

from reference.gamma.shortcuts import classifier, coding, condensing, graphs, similarity
from reference.gamma.shortcuts.classifier import Model  # stored pickles name it here

__all__ = ["Model", "classifier", "coding", "condensing", "graphs", "similarity"]
