"""The ranked model's experiments, on data sets that replace the paper's private one."""

from reference.experiments.ranked.study import Report, reproduce

__all__ = ["Report", "reproduce"]
