"""Test whether methods differ, from their scores on several data sets."""

import argparse
import re
from collections.abc import Iterable
from typing import Any

from reference.cli import documents, plot, score_tables, significance
from reference.cli import options as shared
from reference.cli.documents import Block
from reference.cli.flags import Flags
from reference.cli.output import print_json, remark
from reference.common.aliases import Number
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.tables import Best, Table
from reference.common.wording import short
from reference.datasets.cells import number
from reference.datasets.scores import Scores, read_scores
from reference.datasets.scores.cells import numeral
from reference.experiments.recorded import read_recorded
from reference.experiments.results import is_results_file

# The options that say how to read the table, which are keywords of `read_scores`.
_LAYOUT = "drop keep header decimal encoding where".split()
_LAYOUT += "method_column", "data_set_column", "score_column"
_LONG_NUMBER = re.compile(r"(?<![\d.,])\d+[.,]\d{9,}(?:[eE][-+]?\d+)?")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scores",
        metavar="SCORES",
        help="a row for each data set and a column for each method, or a results file",
    )
    parser.add_argument(
        "--lower-is-better", action="store_true", help="for errors, times and the like"
    )
    significance.add_options(parser)
    documents.add_format(parser)
    shared.add_file_options(parser, target=False)
    group = parser.add_argument_group("a table with a row for each method and data set")
    group.add_argument("--method-column", metavar="COLUMN", help="the methods")
    group.add_argument("--data-set-column", metavar="COLUMN", help="the data sets")
    group.add_argument(
        "--score-column", "--measure", metavar="COLUMN", help="the scores"
    )
    group.add_argument(
        "--where",
        action="append",
        default=[],
        metavar="COLUMN=VALUE",
        help="take only the rows with this value; may be repeated",
    )


def run(options: argparse.Namespace) -> None:
    plot.check(options.plot, options.scores)
    path, flags = options.scores, Flags.of(options)
    layout = {name: getattr(options, name) for name in _LAYOUT}
    higher = not options.lower_is_better
    if is_results_file(path, options.encoding):
        scores, higher, blocks = _from_results(path, layout, higher, flags)
    else:
        scores = read_scores(path, **layout)
        _mention(scores.remarks, flags)
        # On a terminal, whoever typed the command has the table before them.
        blocks = [] if options.format == "text" else [_as_written(scores, higher)]
    tests = significance.Tests(scores, higher, significance.Request.of(options))
    if options.plot:
        plot.save(options.plot, tests.diagram)
    if options.json:
        print_json(tests.as_json())
        return
    blocks += tests.blocks(wrap=options.format == "text")
    documents.print_document(blocks, tests.for_csv(), options.format)


def _mention(remarks: Iterable[str], flags: Flags) -> None:
    for said in remarks:
        remark(f"remark: {flags.restate(said)}")


def _as_written(scores: Scores, higher: bool) -> Table:
    rows = []
    for i, (name, row) in enumerate(zip(scores.data_sets, scores.table, strict=True)):
        shown = [_shown(s, scores.written.get((i, j))) for j, s in enumerate(row)]
        best = score_tables.best_as_printed(row, list(map(numeral, shown)), higher)
        rows.append([name, *(Best(s) if j in best else s for j, s in enumerate(shown))])
    return Table(["data set", *scores.methods], rows)


def _from_results(
    path: str, layout: dict[str, Any], higher: bool, flags: Flags
) -> tuple[Scores, bool, list[Block]]:
    """The mean scores in a results file, whether higher is better, and their table."""
    if layout["method_column"] or layout["data_set_column"]:
        raise InputError(
            "a results file has fixed columns, so it takes no --method-column or "
            "--data-set-column"
        )
    measure = layout["score_column"] and shared.measure_name(layout["score_column"])
    recorded = read_recorded(path, measure, layout["where"], layout["encoding"])
    _mention(recorded.remarks, flags)
    if measure is None:
        remark(f"remark: took the {recorded.measure}; --measure names another")
    methods = list(next(iter(recorded.scores.values())))
    dropped = {methods[significance.position_of(m, methods)] for m in layout["drop"]}
    means = {
        name: {method: row[method] for method in row if method not in dropped}
        for name, row in recorded.scores.items()
    }
    scores = score_tables.complete(means)
    if not (scores.methods and scores.table):
        raise InputError(
            f"{path}: no data set has every fold of every method; finish the "
            "study, or leave a method out with --drop"
        )
    higher = recorded.higher_is_better and higher
    return scores, higher, [*score_tables.blocks(means, recorded.measure, higher), ""]


def _shown(score: Number, written: str | None) -> str:
    """A score as it was written, unless it is a mean or has more digits than serve."""
    if written is None:
        return short(exact(score))
    return _LONG_NUMBER.sub(lambda found: short(number(found[0])), written)
