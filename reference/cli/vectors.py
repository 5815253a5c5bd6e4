"""Write a contract's cases and their allowed answers, as JSON."""

import argparse
import json

from reference.cli import options as shared
from reference.cli.check import add_also
from reference.cli.output import print_json
from reference.oracle import vectors


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", type=str.lower, help="a contract, as `check` lists them"
    )
    parser.add_argument(
        "--examples", type=int, default=0, help="add this many small generated cases"
    )
    parser.add_argument("--large", action="store_true", help="add the large cases")
    parser.add_argument("--seed", type=int, default=0, help="for the generated cases")
    add_also(parser)
    shared.add_json(parser)


def run(options: argparse.Namespace) -> None:
    document = vectors(
        options.name,
        examples=options.examples,
        large=options.large,
        seed=options.seed,
        also=",".join(options.also),
    )
    if options.large:  # a line for each number would make it ten times as long
        print(json.dumps(document))
    else:
        print_json(document)
