"""Run a paper's experiments, and set the results beside the published ones."""

import argparse

from reference.cli import options as shared
from reference.cli import plot, several_models
from reference.cli.output import print_json, print_lines
from reference.cli.papers import PAPERS
from reference.cli.workers import add_jobs, workers


def add_options(parser: argparse.ArgumentParser) -> None:
    papers = parser.add_subparsers(dest="paper", metavar="PAPER", required=True)
    for name, paper in PAPERS.items():
        command = papers.add_parser(name, help=paper.title, allow_abbrev=False)
        shared.add_data(command)
        add_jobs(command)
        shared.add_json(command)
        plot.add_folder_options(command)
        paper.add_options(command)
        several_models.add_options(
            command, False, "your own models, beside the paper's"
        )


def run(options: argparse.Namespace) -> None:
    paper = PAPERS[options.paper]
    choices = several_models.choices(options.models)
    models = {name: c.method(jobs=options.jobs) for name, c in choices.items()}
    if options.plot is not None:
        plot.make_folder(options.plot)
    with workers(options.jobs) as executor:
        report = paper.reproduce(options, models, executor)
    if options.json:
        print_json(report)
    else:
        print_lines(paper.report_lines(report))
    if options.plot is not None:
        plot.save_all(options.plot, options.plot_format, paper.figures(report))
