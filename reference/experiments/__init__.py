"""The papers' experiments, and the validation loop that they share."""

from reference.experiments.validation import Validation, validate

__all__ = ["Validation", "validate"]
