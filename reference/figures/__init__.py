"""Plain data in, a picture out. This package needs the `plot` extra.

Each drawing function gives a matplotlib `Figure` of one panel, and `style.render` turns
that into the bytes of a file. Nothing here knows a paper, or uses pyplot.
"""

from reference.common.extras import require_extra

require_extra("matplotlib", "plot", "pictures")
