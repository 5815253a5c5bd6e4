"""Work a small problem step by step, with the numbers put into each equation."""

import argparse
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from reference.cli import options as shared
from reference.cli import plot
from reference.cli.models import SELECTORS, Choice
from reference.cli.output import print_json, print_utf_8
from reference.cli.reading import (
    Reader,
    fitted_to,
    placed_in,
    prepared,
)
from reference.common.errors import InputError
from reference.datasets import Dataset
from reference.estimators.categories import with_categorical_features
from reference.traces import Trace, trace
from reference.traces.methods import MODELS
from reference.traces.notation import cell, listed
from reference.traces.working import OtherRowsError, positions

# The kinds of picture that each handout can show.
_SHOWN = {"markdown": ("png", "svg"), "latex": ("png", "pdf")}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a few labelled rows")
    method = parser.add_mutually_exclusive_group(required=True)
    method.add_argument(
        "--model",
        action=shared.Once,
        type=str.lower,
        choices=MODELS,
        help="a classifier",
    )
    method.add_argument(
        "--method",
        action=shared.Once,
        dest="select",
        type=str.lower,
        choices=SELECTORS,
        help="a selector",
    )
    shared.add_set(parser, "the classifier or the selector, as in theta=0.3")
    parser.add_argument("--test", metavar="FILE", help="rows to classify")
    parser.add_argument(
        "--prune",
        metavar="FILE",
        help="labelled rows by which to prune a fuzzy network",
    )
    parser.add_argument(
        "--rows",
        type=_ranges,
        metavar="ROWS",
        help="learn only these rows, counted from 0, as in 0-2,50,51",
    )
    parser.add_argument(
        "--whole", action="store_true", help="trace even a problem too large to read"
    )
    add_output_options(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def add_output_options(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--format", type=str.lower, choices=["text", *_SHOWN], help="text by default"
    )
    form.add_argument("--json", action="store_true", help="give the steps as JSON")
    parser.add_argument(
        "--plot",
        metavar="PATH",
        help="draw a panel for each step: on one sheet in a .png, .svg or .pdf file, "
        "or else each in a file of its own in this folder",
    )
    plot.add_format(parser)


def check_plot(options: argparse.Namespace, *inputs: str) -> None:
    """Refuse pictures that could not be saved, or that the handout could not show."""
    if options.plot is None:
        return
    kind = options.plot_format
    if plot.names_a_picture(options.plot):
        plot.check(options.plot, *inputs)
        kind = options.plot[-3:].lower()
    if kind not in (kinds := _SHOWN.get(options.format, plot.KINDS)):
        raise InputError(
            f"--format {options.format} can show {' or '.join(kinds)} pictures, "
            f"and not {kind}"
        )


def run(options: argparse.Namespace) -> None:
    check_plot(options, *filter(None, [options.file, options.test, options.prune]))
    choice = Choice.of(options)
    model = choice.estimator() if choice.model else choice.selector()
    reader = Reader.of(options, choice)
    data = reader.dataset(options.file)
    rows = options.rows and positions(chain(*options.rows), len(data.X))
    preprocessor = fitted_to(data, shared.chosen_preprocessor(options), rows)
    others = {
        part: prepared(reader.test_file(path, data), preprocessor)
        for part, path in [("queries", options.test), ("prune", options.prune)]
        if path is not None
    }
    worked = _traced(model, prepared(data, preprocessor), others, rows, options.whole)
    if preprocessor and options.impute:
        worked = _with_fills(worked, data.feature_names, preprocessor.fills_)
    show(worked, options)


def show(worked: Trace, options: argparse.Namespace) -> None:
    """Draw the pictures that the options ask for, and print the trace."""
    pictures = [] if options.plot is None else _drawn(worked, options)
    if options.json:
        print_json({"title": worked.title, "steps": list(_as_objects(worked))})
    elif options.format in _SHOWN:
        handout = worked.latex if options.format == "latex" else worked.markdown
        print_utf_8(handout(pictures) + "\n")
    else:
        print(worked)


def _drawn(worked: Trace, options: argparse.Namespace) -> list[str]:
    """Save the pictures, and give each step's file. A sheet goes with the last step."""
    path = Path(options.plot).as_posix()
    if plot.names_a_picture(options.plot):
        plot.save(options.plot, worked.figure)
        return [""] * len(worked.steps[1:]) + [path]
    figures = {f"step-{n:03}": f for n, f in enumerate(worked.figures(), start=1)}
    plot.make_folder(options.plot)
    plot.save_all(options.plot, options.plot_format, iter(figures.items()))
    return [f"{path}/{stem}.{options.plot_format}" for stem in figures]


def _traced(
    model: Any,
    data: Dataset,
    others: dict[str, Dataset],
    rows: list[int] | None,
    whole: bool,
) -> Trace:
    """The trace, with an error's row restated as a line of the file that it is in."""
    test, prune = others.get("queries"), others.get("prune")
    try:
        return trace(
            with_categorical_features(model, data.nominal),
            data.X,
            data.y,
            test.X if test else (),
            feature_names=data.feature_names,
            rows=rows,
            prune=(prune.X, prune.y) if prune else None,
            whole=whole,
        )
    except InputError as error:
        with placed_in(
            others[error.part] if isinstance(error, OtherRowsError) else data
        ):
            raise


def _with_fills(worked: Trace, names: list[str], fills: list[Any]) -> Trace:
    """The trace, whose first step now says what --impute puts into a gap."""
    first, *later = worked.steps
    values = (f"{cell(v)} for {cell(n)}" for n, v in zip(names, fills, strict=True))
    said = f"Any missing value has been filled in, with {listed(values)}."
    return replace(worked, steps=[replace(first, text=f"{first.text}\n{said}"), *later])


def _as_objects(worked: Trace) -> Iterator[dict[str, Any]]:
    for step in worked.steps:
        table = step.table
        yield {
            "item": step.item,
            "title": step.title,
            "text": step.text,
            "table": table and {"header": table.header, "rows": table.rows},
        }


def _ranges(text: str) -> list[range]:
    """Positions and spans, with both ends included.

    >>> _ranges("0-2, 50")
    [range(0, 3), range(50, 51)]
    """
    spans = [
        re.fullmatch(r"(\d+)(?:-(\d+))?", part.strip()) for part in text.split(",")
    ]
    ranges = [range(int(s[1]), int(s[2] or s[1]) + 1) if s else range(0) for s in spans]
    if not all(ranges):
        raise argparse.ArgumentTypeError(f"give rows as in 0-2,50,51, not {text!r}")
    return ranges
