"""Choosing the command, and turning its outcome into an exit status."""

import argparse
import io
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

from reference import __version__
from reference.cli import (
    check,
    compare,
    evaluate,
    fetch,
    practice,
    predict,
    reproduce,
    run,
    select,
    show,
    signals,
    study,
    tour,
    trace,
    vectors,
)
from reference.cli.flags import Flags
from reference.cli.output import program_name, remark, remark_on_warnings
from reference.common.errors import InputError

COMMANDS = {
    "show": show,
    "run": run,
    "trace": trace,
    "practice": practice,
    "evaluate": evaluate,
    "predict": predict,
    "select": select,
    "study": study,
    "compare": compare,
    "fetch": fetch,
    "reproduce": reproduce,
    "check": check,
    "vectors": vectors,
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give the status.

    It is 0, or 1 if a check fails, 2 for bad input, and 3 for a fault of the machine.
    """
    if sys.stdout is None:
        remark("error: standard output is closed, so no result can be given")
        return 3
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console has τ
    try:
        try:
            with signals.stopping_on_signals():
                return _run(_parser().parse_args(arguments))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 128 + int(next(iter(signals.received), signal.SIGINT))
    except BrokenPipeError:
        _discard_output()
        return 141
    except BrokenExecutor:
        fault = (
            "a worker process was killed, perhaps for lack of memory; try fewer --jobs"
        )
    except MemoryError:
        fault = "the memory ran out"
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        fault = f"reading or writing failed: {where}{error.strerror or error}"
        _discard_output()
    remark(f"error: {fault}")
    return 3


def _run(options: argparse.Namespace) -> int:
    flags = Flags.of(options)
    try:
        with warnings.catch_warnings():
            remark_on_warnings(flags.restate)
            return options.run(options) or 0
    except InputError as error:
        remark(f"error: {flags.restate(str(error), error.owner)}")
        return 2


def _discard_output() -> None:
    """Python flushes again on exit, and would complain of the same fault."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program_name(),
        description="Pattern-classification papers in plain Python. With no command, "
        "it gives a short tour.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"pattern-reference {__version__}"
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
