"""Run a paper's experiments, and set the results beside the published ones."""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from reference.cli import options as shared
from reference.cli.output import print_json, print_lines
from reference.cli.papers import PAPERS
from reference.common.checks import check_integer


def add_options(parser: argparse.ArgumentParser) -> None:
    papers = parser.add_subparsers(dest="paper", metavar="PAPER", required=True)
    for name, paper in PAPERS.items():
        command = papers.add_parser(name, help=paper.title, allow_abbrev=False)
        command.add_argument(
            "--data",
            metavar="DIR",
            help="the data folder (default: REFERENCE_DATA, else the user's cache)",
        )
        command.add_argument(
            "--jobs", type=int, default=1, metavar="N", help="processes (default: 1)"
        )
        shared.add_json(command)
        paper.add_options(command)


def run(options: argparse.Namespace) -> None:
    paper = PAPERS[options.paper]
    with _workers(options.jobs) as executor:
        report = paper.reproduce(options, executor)
    if options.json:
        print_json(report)
    else:
        print_lines(paper.report_lines(report))


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    check_integer("--jobs", jobs, 1)
    if jobs == 1:
        yield None
        return
    executor = ProcessPoolExecutor(jobs)
    try:
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)
