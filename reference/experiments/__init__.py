"""The papers' experiments, and the validation loop that they share."""

from reference.experiments.validation import Selection, Validation, validate

__all__ = ["Selection", "Validation", "validate"]
