"""Judges another implementation, in any language, by the literal forms."""

from reference.oracle.checking import check
from reference.oracle.report import CheckFailed, Failure, Report
from reference.oracle.storage import read_vectors, vectors

__all__ = ["CheckFailed", "Failure", "Report", "check", "read_vectors", "vectors"]
