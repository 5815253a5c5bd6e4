"""Judge another implementation by a contract; alone, list the contracts."""

import argparse
import json
import os
import shlex
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from reference.cli import options as shared
from reference.cli.flags import Flags
from reference.cli.models import Choice, settings
from reference.cli.output import (
    check_is_no_input,
    print_json,
    print_lines,
    program_name,
)
from reference.cli.reading import Reader, placed_in
from reference.cli.starter import in_full, starter
from reference.cli.waiting import waiting_for
from reference.common.checks import check_numbers
from reference.common.errors import InputError
from reference.datasets import Dataset
from reference.datasets.files import write_whole
from reference.oracle import CheckFailed, Program, check, read_vectors
from reference.oracle.contract import Case, Contract
from reference.oracle.contracts import CONTRACTS, contract_named
from reference.oracle.programs import PythonProgram
from reference.oracle.report import LONGEST_REPLAY
from reference.oracle.settings import EXAMPLES, TIMEOUT, TOLERANCE

_LIMITS = {
    "rows": "the most rows, and the most queries",
    "features": "the most features",
    "classes": "the most classes",
    "magnitude": "the largest value, read without its sign and decimal point",
}
# The options that `check` takes as they are, under the same names.
_SETTINGS = ["examples", "seed", "tolerance", "strict", "large", "timeout"]
_SETTINGS += ["keep_going", "single_precision", *(f"max_{axis}" for axis in _LIMITS)]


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
    candidate.add_argument(
        "--starter", action="store_true", help="print a Python program to start from"
    )
    shared.add_set(parser, "every case")
    parser.add_argument(
        "--keep-going",
        action="store_true",
        help="go on after a failure, and list the rules that the program keeps",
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
        "--case",
        metavar="JSON",
        help="try only this case or list of cases, or those in this file",
    )
    cases.add_argument("--vectors", metavar="FILE", help="try only these saved cases")
    cases.add_argument("--data", metavar="FILE", help="make the cases from these rows")
    parser.add_argument(
        "--save", metavar="FILE", help="write a failing case to this file"
    )
    limits = parser.add_argument_group(
        "the candidate's limits, within which it is checked"
    )
    for axis, meaning in _LIMITS.items():
        limits.add_argument(f"--max-{axis}", type=int, metavar="N", help=meaning)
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
    name, save = options.name, options.save
    if options.python is None and options.command is None and not options.starter:
        _describe(name, options.json)
        return 0
    if name is None:
        raise InputError(f"name a contract; `{program_name()} check` lists them")
    contract, restate = contract_named(name), Flags.of(options).restate
    if options.starter:
        print(starter(contract), end="")
        return 0
    if save is not None:
        _check_can_save(save, contract, [options.data, options.vectors, options.case])
    arguments = {setting: getattr(options, setting) for setting in _SETTINGS}
    arguments["also"] = ",".join(options.also)
    arguments["params"] = settings(options.set)
    if options.vectors is not None:
        arguments["cases"] = read_vectors(options.vectors, name)
    elif options.case is not None:
        arguments["cases"] = _read_cases(options.case)
    elif options.data is not None:
        reader = Reader.of(options, Choice(name))
        arguments["data"] = _read_data(options.data, reader, contract)
    candidate: Program | PythonProgram
    if options.python is not None:
        candidate, flag = PythonProgram(options.python), ["--python", options.python]
    else:
        candidate, flag = Program(options.command), ["--command", options.command]
    try:
        with waiting_for("checking"):
            report = check(name, candidate, **arguments)
    except CheckFailed as error:
        report = error.report
    if failure := report.failure:
        # The detail of a crash is in the candidate's words, which name nothing of ours.
        detail = (
            failure.detail if failure.kind == "crashed" else restate(failure.detail)
        )
        cases = [*failure.before, failure.case] if failure.before else failure.case
        replay = _replay([name, *flag], arguments, save or json.dumps(cases))
        report = replace(report, failure=replace(failure, detail=detail, replay=replay))
    if options.json:
        print_json({"passed": report.passed, **vars(report)})
    else:
        print(report.text(restate))
    if failure and save:
        _save(cases, save)
    return 0 if report.passed else 1


def _describe(name: str | None, as_json: bool) -> None:
    listed = [contract_named(name)] if name else CONTRACTS.values()
    if as_json:
        keys = "item", "asks", "rule", "ties"
        print_json(
            [
                {"name": c.name} | {k: getattr(c.statement, k) for k in keys}
                for c in listed
            ]
        )
    elif name:
        print(f"{name}: {in_full(contract_named(name))}")
        print("\nNothing was checked. Name a candidate with --python or --command.")
    else:
        print_lines(f"{c.name:<30}{c.statement.item}" for c in listed)
        print(f"\nTo see a contract's cases and answers: {program_name()} check NAME")


def _read_cases(text_or_path: str) -> list[Any]:
    """One case, or a list of cases to be asked in turn."""
    is_file = not text_or_path.lstrip().startswith(("{", "["))
    try:
        given = json.loads(Path(text_or_path).read_bytes() if is_file else text_or_path)
    except OSError as error:
        cause = f"--case is not JSON, nor a file that can be read: {error.strerror}"
        raise InputError(cause) from None
    except ValueError as error:
        raise InputError(f"--case is not JSON: {error}") from None
    return given if isinstance(given, list) else [given]


def _read_data(path: str, reader: Reader, contract: Contract) -> Dataset:
    data = reader.dataset(path)
    with placed_in(data, can_prepare=False):
        if not contract.generators.takes_categories:
            check_numbers(data.X, missing=True)
    return data


def _check_can_save(path: str, contract: Contract, inputs: list[str | None]) -> None:
    """A candidate may read any file, so only an earlier saved case is ever replaced."""
    check_is_no_input("--save", path, filter(None, inputs))
    content = Path(path).read_bytes() if os.path.isfile(path) else b""
    with suppress(InputError, TypeError, IndexError):
        if not content or contract.fixed[0].case.keys() & set(_read_cases(path)[0]):
            return
    raise InputError(
        f"--save would overwrite {path}, which is not a saved case. Name a new file"
    )


def _save(cases: Case | list[Case], path: str) -> None:
    try:
        write_whole(path, f"{json.dumps(cases)}\n".encode())
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def _replay(words: list[str], arguments: dict[str, Any], case: str) -> str:
    """The command that tries one case again, which is given as JSON or as a file."""
    for name, default in ("tolerance", TOLERANCE), ("timeout", TIMEOUT):
        if arguments[name] != default:
            words = [*words, f"--{name}", str(arguments[name])]
    for name in "strict", "single_precision":
        if arguments[name]:
            words = [*words, f"--{name.replace('_', '-')}"]
    command = f"{program_name()} check {shlex.join(words)} --case"
    if len(whole := f"{command} {shlex.quote(case)}") <= LONGEST_REPLAY:
        return whole
    return f"check again with --save case.json, and then run\n{command} case.json"
