"""The ranked model on stand-ins for the paper's private data."""

from reference.experiments.ranked.study import Report, reproduce

__all__ = ["Report", "reproduce"]
