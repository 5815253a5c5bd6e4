"""Judge another implementation by a contract; alone, list the contracts."""

import argparse
import json
import os
import shlex
import textwrap
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path

from reference.cli import options as shared
from reference.cli.flags import Flags
from reference.cli.models import Choice
from reference.cli.output import (
    check_is_no_input,
    print_json,
    print_lines,
    program_name,
)
from reference.cli.reading import Reader, placed_in
from reference.common.checks import check_numbers
from reference.common.errors import InputError
from reference.datasets import Dataset
from reference.datasets.files import write_whole
from reference.oracle import Program, Report, programs, read_vectors
from reference.oracle.candidates import Ask
from reference.oracle.checking import Examination
from reference.oracle.contract import Case, Contract
from reference.oracle.contracts import CONTRACTS, contract_named
from reference.oracle.report import LONGEST_REPLAY
from reference.oracle.settings import EXAMPLES, TIMEOUT, TOLERANCE, Settings

_LIMITS = {
    "rows": "rows, and queries",
    "features": "features",
    "classes": "classes",
    "magnitude": "a value may be, without its sign and decimal point",
}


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
        ("--examples", EXAMPLES, "how many small cases to generate"),
        ("--seed", 0, "for the generated cases"),
        ("--tolerance", TOLERANCE, "for floats: absolute up to 1, relative above"),
        ("--timeout", TIMEOUT, "seconds allowed for one answer"),
    ]:
        words = f"{meaning} (default: %(default)s)"
        parser.add_argument(flag, type=type(default), default=default, help=words)
    parser.add_argument(
        "--large",
        action=argparse.BooleanOptionalAction,
        help="whether large cases follow the small (default: unless --examples is 0)",
    )
    add_also(parser)
    cases = parser.add_mutually_exclusive_group()
    cases.add_argument(
        "--case", metavar="JSON", help="put this case alone, or the one in this file"
    )
    cases.add_argument("--vectors", metavar="FILE", help="put these saved cases alone")
    cases.add_argument("--data", metavar="FILE", help="make the cases of these rows")
    parser.add_argument(
        "--save", metavar="FILE", help="write a failing case to this file"
    )
    limits = parser.add_argument_group(
        "the candidate's limits, within which it is checked"
    )
    for axis, things in _LIMITS.items():
        most = "the most" if axis != "magnitude" else "the most that"
        limits.add_argument(
            f"--max-{axis}", type=int, metavar="N", help=f"{most} {things}"
        )
    limits.add_argument(
        "--single-precision", action="store_true", help="it computes in 32-bit floats"
    )
    shared.add_file_options(parser)
    shared.add_json(parser)
    parser.set_defaults(one_hot=False)


def add_also(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--also",
        action="extend",
        nargs=1,
        default=[],
        metavar="INPUTS",
        help="opt-in inputs to try, separated by commas, or all; may be repeated",
    )


def run(options: argparse.Namespace) -> int:
    if options.python is None and options.command is None:
        _describe(options)
        return 0
    if options.name is None:
        raise InputError(f"name a contract; `{program_name()} check` lists them")
    contract = contract_named(options.name)
    settings = Settings(
        options.examples,
        options.seed,
        options.tolerance,
        options.strict,
        options.large,
        ",".join(options.also),
        options.timeout,
        {axis: getattr(options, f"max_{axis}") for axis in _LIMITS},
        options.single_precision,
    )
    if options.save is not None:
        _check_can_save(options)
    cases, data = _given_cases(options), _data(options)
    with _candidate(contract, options) as ask:
        report = Examination(contract, ask, settings).report(
            cases, data, lambda case: _replay(options, case)
        )
    if options.json:
        print_json({"passed": report.passed, **vars(_with_flags(report, options))})
    else:
        print(_with_flags(report, options).text(Flags.of(options).restate))
    if report.failure and options.save:
        _save(report.failure.case, options.save)
    return 0 if report.passed else 1


def _with_flags(report: Report, options: argparse.Namespace) -> Report:
    # The detail of a crash is in the candidate's words, which name nothing of ours.
    if (failure := report.failure) and failure.kind != "crashed":
        detail = Flags.of(options).restate(failure.detail)
        return replace(report, failure=replace(failure, detail=detail))
    return report


def _describe(options: argparse.Namespace) -> None:
    listed = [contract_named(options.name)] if options.name else CONTRACTS.values()
    if options.json:
        keys = "name", "item", "asks", "rule", "ties"
        print_json([{key: getattr(c, key) for key in keys} for c in listed])
    elif options.name:
        print_lines(_in_full(contract_named(options.name)))
    else:
        print_lines(f"{contract.name:<30}{contract.item}" for contract in listed)
        print(f"\nFor one's cases and answers: {program_name()} check NAME")


def _in_full(contract: Contract) -> Iterator[str]:
    yield f"{contract.name}: {contract.item}\n"
    yield textwrap.fill(contract.asks, 80)
    yield f"\n{textwrap.fill(contract.rule, 80)}\n"
    if contract.ties:
        yield textwrap.fill(f"Allowed: {contract.ties}.", 80)
    for rule in contract.decisions:
        yield textwrap.fill(f"Our rule, which binds: {rule}.", 80)
    for name, extra in contract.generators.extras.items():
        yield textwrap.fill(f"With --also {name}, {extra.asks}.", 80)
    yield f"\ncase    {json.dumps(contract.fixed[0].case)}"
    yield f"answer  {json.dumps(contract.solve(contract.fixed[0].case), default=float)}"
    yield "\nNothing was checked. Name a candidate with --python or --command."


def _given_cases(options: argparse.Namespace) -> list[Case] | None:
    if options.vectors is not None:
        return read_vectors(options.vectors, options.name)
    if options.case is None:
        return None
    is_file = not options.case.lstrip().startswith(("{", "["))
    try:
        return [
            json.loads(Path(options.case).read_bytes() if is_file else options.case)
        ]
    except OSError as error:
        cause = f"--case is not JSON, nor a file that can be read: {error.strerror}"
        raise InputError(cause) from None
    except ValueError as error:
        raise InputError(f"--case is not JSON: {error}") from None


def _data(options: argparse.Namespace) -> Dataset | None:
    if options.data is None:
        return None
    data = Reader.of(options, Choice(options.name)).dataset(options.data)
    with placed_in(data, can_prepare=False):
        if not contract_named(options.name).generators.takes_categories:
            check_numbers(data.X, missing=True)
    return data


def _check_can_save(options: argparse.Namespace) -> None:
    """A candidate may read any file, so only an earlier saved case is ever replaced."""
    inputs = filter(None, [options.data, options.vectors, options.case])
    check_is_no_input("--save", options.save, inputs)
    content = Path(options.save).read_bytes() if os.path.isfile(options.save) else b""
    fields = contract_named(options.name).fixed[0].case.keys()
    with suppress(ValueError, TypeError):
        if not content or fields & set(json.loads(content)):
            return
    raise InputError(
        f"--save would overwrite {options.save}, which is not a saved case. "
        "Name a new file"
    )


def _save(case: Case, path: str) -> None:
    try:
        write_whole(path, f"{json.dumps(case)}\n".encode())
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def _candidate(
    contract: Contract, options: argparse.Namespace
) -> AbstractContextManager[Ask]:
    if options.python is not None:
        return programs.python_program(options.name, options.python, options.timeout)
    return programs.asking(contract, Program(options.command), options.timeout)


def _replay(options: argparse.Namespace, case: Case) -> str:
    words = ["check", options.name]
    defaults = {"python": None, "command": None, "tolerance": TOLERANCE}
    for name, default in {**defaults, "timeout": TIMEOUT}.items():
        if getattr(options, name) != default:
            words += [f"--{name}", str(getattr(options, name))]
    words += ["--strict"] * options.strict
    words += ["--single-precision"] * options.single_precision
    command = f"{program_name()} {shlex.join(words)} --case"
    whole = f"{command} {shlex.quote(options.save or json.dumps(case))}"
    if len(whole) <= LONGEST_REPLAY:
        return whole
    return f"check again with --save case.json, and then run\n{command} case.json"
