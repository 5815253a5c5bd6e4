"""Make up a small problem that can be worked by hand, and give its key."""

import argparse
from dataclasses import replace

from reference.cli import trace
from reference.cli.options import Once
from reference.traces.practice import RECIPES, practice


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        "--method",
        action=Once,
        required=True,
        type=str.lower,
        choices=RECIPES,
        help="a classifier of the four papers, or the selector enn",
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="each number gives another problem"
    )
    parser.add_argument("--key", action="store_true", help="add the worked solution")
    trace.add_output_options(parser)


def run(options: argparse.Namespace) -> None:
    trace.check_plot(options)
    worked = practice(options.model, options.seed)
    steps = worked.steps
    if not options.key:
        needed = dict.fromkeys(f for step in steps for f in step.formulas)
        steps = [replace(steps[0], formulas=list(needed))]
    title = (
        f"{worked.title}: {'the key to ' if options.key else ''}problem {options.seed}"
    )
    trace.show(replace(worked, title=title, steps=steps), options)
