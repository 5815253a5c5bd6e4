"""The experiments of Khuat and Gabrys's comparative study, run again."""

from reference.experiments.fuzzy_min_max.study import Report, reproduce

__all__ = ["Report", "reproduce"]
