"""The options that several commands share."""

import argparse
from typing import Any

from reference.cli.models import SELECTORS
from reference.cli.output import remark
from reference.cli.papers import PAPERS
from reference.datasets.files import UTF_8
from reference.estimators import Preprocessor
from reference.traces.methods import MODELS


class Once(argparse.Action):
    """An option of one value. If it is repeated, the last counts, with a warning."""

    def __call__(self, parser: Any, options: Any, value: Any, flag: Any = None) -> None:
        if (earlier := getattr(options, self.dest)) not in (None, value):
            remark(f"warning: {flag} takes one value, so {value} replaces {earlier}")
        setattr(options, self.dest, value)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="give the result as JSON")


def add_literal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--literal",
        action="store_true",
        help="run the papers' own functions, in place of their quicker shortcuts",
    )


def add_paper(parser: argparse.ArgumentParser, *others: str) -> None:
    choices = [*PAPERS, *others]
    parser.add_argument(
        "paper", metavar="PAPER", type=str.lower, choices=choices, help="%(choices)s"
    )


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        metavar="DIR",
        help="the data folder (default: REFERENCE_DATA, else the user's cache)",
    )


def add_file_options(parser: argparse.ArgumentParser, target: bool = True) -> None:
    """The options for a data set, or without a `target` those for a table of scores."""
    group = parser.add_argument_group("reading files")
    lists = {
        "--drop": "columns or rows to leave out",
        "--keep": "columns or rows to take, although they are in doubt",
    }
    if target:
        group.add_argument(
            "--target",
            metavar="COLUMN",
            help="the labels, by name or by position from 0 (default: a column named "
            "class, else the last)",
        )
        group.add_argument(
            "--skip-unlabelled", action="store_true", help="leave out unlabelled rows"
        )
        lists = {
            "--drop": "columns to leave out",
            "--keep": "features that look like ids, and values such as NA that look "
            "missing",
            "--nominal": "columns of categories, numerals too",
            "--missing": "words that stand for a missing value or label",
        }
    for flag, meaning in lists.items():
        group.add_argument(
            flag,
            action="extend",
            type=lambda names: [name.strip() for name in names.split(",")],
            default=[],
            metavar="NAMES",
            help=f"{meaning}, separated by commas; may be repeated",
        )
    group.add_argument(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether a CSV file's first row names the columns (default: work it out)",
    )
    group.add_argument(
        "--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark, . or ,"
    )
    group.add_argument("--encoding", default=UTF_8, help="default: %(default)s")


def add_preprocessing(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("preprocessing, learned from the learning rows")
    group.add_argument(
        "--impute",
        action="store_true",
        help="fill missing values, by mean or mode",
    )
    group.add_argument(
        "--one-hot", action="store_true", help="give each category a feature of 0 and 1"
    )
    group.add_argument(
        "--min-max", action="store_true", help="map each feature's range to [0, 1]"
    )
    group.add_argument(
        "--max-categories",
        type=int,
        default=Preprocessor().max_categories,
        metavar="N",
        help="the most that a column may have (default: %(default)s)",
    )


def _model_name(text: str) -> str:
    if ":" in text or text.lower() in MODELS:
        return text if ":" in text else text.lower()
    raise argparse.ArgumentTypeError(
        f"invalid choice: {text!r} (choose from {', '.join(MODELS)}, or name your own "
        "as MODULE:NAME)"
    )


ANY_MODEL: dict[str, Any] = {
    "type": _model_name,
    "metavar": "MODEL",
    "help": f"one of {', '.join(MODELS)}; or any class or factory, as sklearn.svm:SVC "
    "or mine.py:Mine",
}
GRID: dict[str, Any] = {
    "metavar": "NAME=VALUES",
    "help": "try these values of a parameter inside each learning part, as in "
    "theta=0.1,0.3; may be repeated",
}


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", action=Once, required=True, **ANY_MODEL)
    add_set(parser, "the model, as in decimals=2")
    add_literal(parser)


def add_selector(parser: argparse.ArgumentParser, when: str) -> None:
    parser.add_argument(
        "--select",
        action=Once,
        type=str.lower,
        choices=SELECTORS,
        help=f"select instances {when}; its parameters are set as in --set select.k=3",
    )


def measure_name(text: str) -> str:
    """A measure as Python and the results file spell it."""
    return text.strip().lower().replace("-", "_").replace(" ", "_")


def add_set(parser: argparse.ArgumentParser, whose: str) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"set a parameter of {whose}; may be repeated",
    )


def chosen_preprocessor(options: argparse.Namespace) -> Preprocessor | None:
    """What --impute, --one-hot and --min-max ask for, if anything."""
    if not (options.impute or options.one_hot or options.min_max):
        return None
    return Preprocessor(
        impute=options.impute,
        one_hot=options.one_hot,
        min_max=options.min_max,
        max_categories=options.max_categories,
    )
