"""Judge another implementation by a contract; alone, list the contracts."""

import argparse
import json
import shlex
import signal
import sys
import textwrap
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace

from reference.cli import options as shared
from reference.cli.flags import with_flags
from reference.cli.output import print_json, print_lines, program_name
from reference.common.checks import check_number
from reference.common.errors import InputError
from reference.oracle import programs, read_vectors
from reference.oracle.candidates import Ask
from reference.oracle.checking import EXAMPLES, TOLERANCE, Settings, examine
from reference.oracle.contract import Case, Contract
from reference.oracle.contracts import CONTRACTS, contract_named

TIMEOUT = 10.0


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", nargs="?", type=str.lower, help="the contract"
    )
    candidate = parser.add_mutually_exclusive_group()
    candidate.add_argument(
        "--python",
        metavar="MODULE:FUNCTION",
        help="a function of a case, or an estimator; MODULE may be a .py file",
    )
    candidate.add_argument(
        "--command",
        metavar="PROGRAM",
        help="a program that answers each line of JSON with a line of JSON",
    )
    parser.add_argument("--strict", action="store_true", help="demand our tie rules")
    for flag, default, meaning in [
        ("--examples", EXAMPLES, "how many cases to generate"),
        ("--seed", 0, "for the generated cases"),
        ("--tolerance", TOLERANCE, "for floats: absolute up to 1, relative above"),
        ("--timeout", TIMEOUT, "seconds allowed for one answer"),
    ]:
        words = f"{meaning} (default: %(default)s)"
        parser.add_argument(flag, type=type(default), default=default, help=words)
    cases = parser.add_mutually_exclusive_group()
    cases.add_argument("--case", metavar="JSON", help="put this case alone")
    cases.add_argument("--vectors", metavar="FILE", help="put these saved cases alone")
    shared.add_json(parser)


def run(options: argparse.Namespace) -> int:
    if options.python is None and options.command is None:
        _describe(options)
        return 0
    if options.name is None:
        raise InputError(f"name a contract; `{program_name()} check` lists them")
    contract = contract_named(options.name)
    settings = Settings(
        options.examples, options.seed, options.tolerance, options.strict
    )
    check_number("timeout", options.timeout, 0, 86_400)
    cases = _given_cases(options)
    with _unwinding_on_signals(), _candidate(options) as ask:
        report = examine(
            contract, ask, settings, cases, lambda case: _replay(options, case)
        )
    # The detail of a crash is in the candidate's words, which name nothing of ours.
    if (failure := report.failure) and failure.kind != "crashed":
        detail = with_flags(failure.detail, options)
        report = replace(report, failure=replace(failure, detail=detail))
    if options.json:
        print_json({"passed": report.passed, **vars(report)})
    else:
        print(report)
    return 0 if report.passed else 1


def _describe(options: argparse.Namespace) -> None:
    listed = [contract_named(options.name)] if options.name else CONTRACTS.values()
    if options.json:
        keys = "name", "item", "asks", "ties"
        print_json([{key: getattr(c, key) for key in keys} for c in listed])
    elif options.name:
        print_lines(_in_full(contract_named(options.name)))
    else:
        print_lines(f"{contract.name:<30}{contract.item}" for contract in listed)
        print(f"\nFor one's cases and answers: {program_name()} check NAME")


def _in_full(contract: Contract) -> Iterator[str]:
    yield f"{contract.name}: {contract.item}\n"
    yield textwrap.fill(contract.asks, 80)
    if contract.ties:
        yield textwrap.fill(f"Allowed: {contract.ties}.", 80)
    for rule in contract.decisions:
        yield textwrap.fill(f"Our rule, which binds: {rule}.", 80)
    yield f"\ncase    {json.dumps(contract.fixed[0].case)}"
    yield f"answer  {json.dumps(contract.solve(contract.fixed[0].case), default=float)}"
    yield "\nNothing was checked. Name a candidate with --python or --command."


def _given_cases(options: argparse.Namespace) -> list[Case] | None:
    if options.vectors is not None:
        return read_vectors(options.vectors, options.name)
    try:
        return None if options.case is None else [json.loads(options.case)]
    except ValueError as error:
        raise InputError(f"--case is not JSON: {error}") from None


def _candidate(options: argparse.Namespace) -> AbstractContextManager[Ask]:
    if options.python is not None:
        return programs.python_program(options.name, options.python, options.timeout)
    try:
        words = shlex.split(options.command)
    except ValueError as error:
        raise InputError(f"--command cannot be split into words: {error}") from None
    return programs.program(words, options.timeout)


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """If we are told to end, end the candidate first: it does not get our signals."""
    signals = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP")]
    before = [signal.signal(s, lambda n, _: sys.exit(128 + n)) for s in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, before, strict=True):
            signal.signal(number, handler)


def _replay(options: argparse.Namespace, case: Case) -> str:
    words = ["check", options.name]
    defaults = {"python": None, "command": None, "tolerance": TOLERANCE}
    for name, default in {**defaults, "timeout": TIMEOUT}.items():
        if getattr(options, name) != default:
            words += [f"--{name}", str(getattr(options, name))]
    words += ["--strict"] * options.strict + ["--case", json.dumps(case)]
    return f"{program_name()} {shlex.join(words)}"
