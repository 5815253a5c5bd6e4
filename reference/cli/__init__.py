"""The command line: arguments in, text out."""

from reference.cli.program import main

__all__ = ["main"]
