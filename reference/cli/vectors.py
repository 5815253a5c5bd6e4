"""Write a contract's fixed cases and their allowed answers, as JSON."""

import argparse

from reference.cli import options as shared
from reference.cli.output import print_json
from reference.oracle import vectors


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", type=str.lower, help="a contract, as `check` lists them"
    )
    shared.add_json(parser)


def run(options: argparse.Namespace) -> None:
    print_json(vectors(options.name))
