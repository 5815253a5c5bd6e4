"""Choosing the command, and turning its outcome into an exit status."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence

from reference.cli import (
    check,
    compare,
    evaluate,
    fetch,
    predict,
    reproduce,
    select,
    show,
    tour,
    trace,
    vectors,
)
from reference.cli.flags import with_flags
from reference.cli.output import program_name, remark_on_warnings
from reference.common.errors import InputError

COMMANDS = {
    "show": show,
    "trace": trace,
    "evaluate": evaluate,
    "predict": predict,
    "select": select,
    "compare": compare,
    "fetch": fetch,
    "reproduce": reproduce,
    "check": check,
    "vectors": vectors,
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give the status: 0, 1 if a check fails, 2 for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console has τ
    options = _parser().parse_args(arguments)
    try:
        with warnings.catch_warnings():
            remark_on_warnings()
            status = options.run(options) or 0
        sys.stdout.flush()
    except InputError as error:
        print(f"error: {with_flags(str(error), options, error.owner)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes again on exit, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program_name(),
        description="Pattern-classification papers in plain Python. With no command, "
        "it gives a short tour.",
        allow_abbrev=False,
    )
    parser.set_defaults(run=tour.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in COMMANDS.items():
        # No abbreviations: a later option could make one of them ambiguous.
        command = commands.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        module.add_options(command)
        command.set_defaults(run=module.run)
    return parser
