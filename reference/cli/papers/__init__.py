"""What the commands need to know of each paper."""

from reference.cli.papers import lernmatrix

PAPERS = {"lernmatrix": lernmatrix.PAPER}
MODELS = {name: model for p in PAPERS.values() for name, model in p.models.items()}
