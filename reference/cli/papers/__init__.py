"""What the commands need to know of each paper."""

from reference.cli.papers import fuzzy_min_max, gamma, lernmatrix, ranked

PAPERS = {
    "lernmatrix": lernmatrix.PAPER,
    "gamma": gamma.PAPER,
    "fuzzy-min-max": fuzzy_min_max.PAPER,
    "ranked": ranked.PAPER,
}
