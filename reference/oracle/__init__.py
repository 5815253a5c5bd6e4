"""The oracle, which tests another implementation, in any language, against ours."""

from reference.oracle.checking import check
from reference.oracle.programs import Program
from reference.oracle.report import CheckFailed, Failure, Report
from reference.oracle.storage import read_vectors, vectors

__all__ = [
    "CheckFailed",
    "Failure",
    "Program",
    "Report",
    "check",
    "read_vectors",
    "vectors",
]
