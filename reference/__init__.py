"""Pattern-classification papers, transcribed into plain Python."""

from reference.common.errors import InputError

__all__ = ["InputError"]
