"""A run in words, tables and pictures, worked as a teacher would at a blackboard."""

from reference.common.tables import Table
from reference.traces.pictures import picture
from reference.traces.record import Step
from reference.traces.working import Trace, trace

__all__ = ["Step", "Table", "Trace", "picture", "trace"]
