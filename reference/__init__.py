"""Pattern-classification papers, transcribed into plain Python."""

from reference.common.errors import InputError, InputWarning

__all__ = ["InputError", "InputWarning", "__version__"]
__version__ = "0.1.0"
