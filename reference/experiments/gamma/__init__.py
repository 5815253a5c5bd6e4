"""The experiment of the Gamma paper, on fifteen sets of our choice."""

from reference.experiments.gamma.study import Report, reproduce

__all__ = ["Report", "reproduce"]
