"""Select instances from a file, and write the rows kept as CSV."""

import argparse
import io
from collections.abc import Sequence

from reference.cli import options as shared
from reference.cli.documents import as_csv
from reference.cli.models import SELECTORS, Choice, parameters
from reference.cli.output import print_json, print_utf_8, remark
from reference.cli.reading import Reader, fitted_to, placed_in, prepared
from reference.cli.waiting import waiting_for
from reference.common.errors import InputError
from reference.common.tables import Table
from reference.common.wording import fixed
from reference.datasets import Dataset, delimited
from reference.datasets.cells import Value
from reference.gamma.editing import retention_ratio


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV, KEEL or ARFF file")
    parser.add_argument(
        "--method",
        action=shared.Once,
        dest="select",
        required=True,
        type=str.lower,
        choices=SELECTORS,
        help="the selector",
    )
    shared.add_set(parser, "the selector, as in k=3")
    shared.add_literal(parser)
    shared.add_json(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def run(options: argparse.Namespace) -> None:
    choice = Choice.of(options)
    selector, data = choice.selector(), Reader.of(options, choice).dataset(options.file)
    # Rows are compared as prepared, and written as they were read.
    compared = prepared(data, fitted_to(data, shared.chosen_preprocessor(options)))
    with placed_in(compared), waiting_for("selecting"):
        kept = selector.fit(compared.X, data.y).sample_indices_
    retention = retention_ratio(len(kept), len(data.X))
    if options.json:
        print_json(
            {
                "method": options.select,
                "params": parameters(selector),
                "rows": len(data.X),
                "kept": len(kept),
                "indices": kept,
                "lines": [data.lines[k] for k in kept],
                "retention": retention,
                "lost_classes": selector.lost_classes_,
            }
        )
    else:
        _print_csv(data, kept)
    remark(f"kept {len(kept)} of {len(data.X)} rows, retention {fixed(retention)}")
    if not kept:
        remark("warning: no instance selected, so there is nothing to learn from")
        return
    for label in selector.lost_classes_:
        remark(f"warning: no row of class {label!r} is kept")


def _print_csv(data: Dataset, kept: Sequence[int]) -> None:
    """The features and then the label, which is where `read` looks for it."""
    names = [*data.feature_names, data.target_name]
    rows = [[*data.X[k], data.y[k]] for k in kept]
    text = as_csv(Table(names, rows))
    print_utf_8(text)
    if rows and not _reads_back(text, names, rows):
        remark(
            "warning: this CSV will not read back as it is. Names that are numbers or "
            "labels need --header, and a label such as NA needs --keep"
        )


def _reads_back(text: str, names: list[str], rows: list[list[Value]]) -> bool:
    try:
        table = delimited.parse(list(io.StringIO(text)), header=None, like=None)
        X, y = table.values(range(table.width - 1)), table.labels(table.width - 1)
    except InputError:
        return False
    found = [[*x, label] for x, label in zip(X, y, strict=True)]
    return table.names == names and found == rows
