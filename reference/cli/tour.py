"""A first look, on built-in data."""

import argparse
import shlex
from pathlib import Path

from reference import datasets
from reference.cli.output import print_lines, program_name
from reference.cli.papers import PAPERS


def run(options: argparse.Namespace) -> None:
    print(
        "Pattern-classification papers in plain Python. All figures are computed now."
    )
    for paper in PAPERS.values():
        print(f"\n{paper.title}\n{'─' * len(paper.title)}")
        print_lines(paper.tour())
    iris = Path(datasets.iris().path)
    if iris.is_relative_to(Path.cwd()):
        iris = iris.relative_to(Path.cwd())
    print("\nTry next")
    for command in (
        "show lernmatrix theorem 1",
        "run lernmatrix example 14",
        "show lernmatrix errata",
        f"evaluate {shlex.quote(iris.as_posix())} --model lm-tau9",
        "trace --help",
        "--help",
    ):
        print(f"  {program_name()} {command}")
