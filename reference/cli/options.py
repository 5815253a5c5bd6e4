"""The options that several commands share."""

import argparse
import ast
import math
import pickle
from collections.abc import Iterable
from functools import partial
from typing import Any

from reference.cli.output import remark
from reference.cli.own_models import own_model
from reference.cli.papers import PAPERS
from reference.common.checks import check_choice, check_integer
from reference.common.errors import InputError, owned_by
from reference.datasets import Dataset
from reference.datasets.files import UTF_8
from reference.estimators import Classifier, Preprocessor, Selector
from reference.experiments import Method
from reference.traces.methods import MODELS, SELECTIONS

SELECTORS = {name: method.estimator for name, method in SELECTIONS.items()}
SELECT = "select."
_WORDS = {"none": None, "null": None, "true": True, "false": False}


class Once(argparse.Action):
    """An option of one value. If it is repeated, the last counts, with a warning."""

    def __call__(self, parser: Any, options: Any, value: Any, flag: Any = None) -> None:
        if (earlier := getattr(options, self.dest)) not in (None, value):
            remark(f"warning: {flag} takes one value, so {value} replaces {earlier}")
        setattr(options, self.dest, value)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="give the result as JSON")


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


def chosen_model(options: argparse.Namespace) -> Any:
    """The estimator that --model names, with the parameters of --set."""
    return _maker(options)()


def chosen_method(options: argparse.Namespace) -> Any:
    """The same, or with --grid a `Method` to be tuned."""
    make = _maker(options)
    if not options.grid:
        model = make()
        if getattr(options, "jobs", 1) > 1 and not _pickles(model):
            return Method(make, {})  # each worker makes it for itself
        return model
    grid: dict[str, list[Any]] = {}
    for assignment in options.grid:
        name, equals, text = map(str.strip, assignment.partition("="))
        if not (equals and text) or name in {*grid, *make.keywords}:
            raise InputError(
                "--grid takes NAME=VALUE,VALUE for a parameter that is not set "
                f"elsewhere, not {assignment!r}"
            )
        values = _value(f"[{text}]")
        is_list = isinstance(values, list)
        grid[name] = values if is_list else [_value(v.strip()) for v in text.split(",")]
    method = Method(make, grid, getattr(options, "inner_folds", 3))
    check_integer("inner_folds", method.folds, 2)
    make(**method.settings()[0])  # so that an unknown name is refused now
    return method


def _pickles(model: Any) -> bool:
    try:
        return bool(pickle.dumps(model))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


def _built_in(name: str, /, **params: Any) -> Classifier[Any]:
    model = MODELS[name].estimator().set_params(**params)
    if "nominal" in params:  # its positions would ignore --drop and --one-hot
        raise InputError("name the columns of categories with --nominal, not --set")
    return model


def _maker(options: argparse.Namespace) -> partial[Any]:
    params = settings(options.set)
    if getattr(options, "select", None):
        params = {n: value for n, value in params.items() if not n.startswith(SELECT)}
    for name in params:
        if name.startswith(SELECT):
            raise InputError(f"--set {name} goes with --select")
    make: Any = _built_in if options.model in MODELS else own_model
    return partial(make, options.model, **params)


def chosen_selector(options: argparse.Namespace) -> Selector:
    """The selector named. Beside a model, its parameters are those after "select."."""
    params = {
        name.removeprefix(SELECT): value
        for name, value in settings(options.set).items()
        if name.startswith(SELECT) or not selector_prefix(options)
    }
    selector = SELECTORS[options.select]()
    if params.get("classifier") is not None:
        name = str(params["classifier"]).lower()
        with owned_by(selector):
            check_choice("classifier", name, MODELS)
        same = name == getattr(options, "model", None)
        params["classifier"] = (
            chosen_model(options) if same else MODELS[name].estimator()
        )
    return selector.set_params(**params)


def selector_prefix(options: argparse.Namespace) -> str:
    """What tells a selector's parameters in --set from the model's, if there is one."""
    return SELECT if getattr(options, "model", None) else ""


def chosen_preprocessor(
    options: argparse.Namespace, data: Dataset | None = None
) -> Preprocessor | None:
    """What --impute, --one-hot and --min-max ask for, if anything."""
    if not (options.impute or options.one_hot or options.min_max):
        return None
    return Preprocessor(
        impute=options.impute,
        one_hot=options.one_hot,
        nominal=data.nominal if data else (),
        min_max=options.min_max,
        max_categories=options.max_categories,
    )


def parameters(estimator: Any) -> dict[str, Any]:
    """The parameters for JSON, where one that is no plain value is its repr."""

    def plain(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(plain, value))
        is_finite = isinstance(value, float) and math.isfinite(value)
        return (
            value if is_finite or isinstance(value, str | int | None) else repr(value)
        )

    params = estimator.get_params() if hasattr(estimator, "get_params") else {}
    return {name: plain(value) for name, value in params.items()}


def settings(assignments: Iterable[str]) -> dict[str, Any]:
    """NAME=VALUE pairs. A value is a Python literal, or else text.

    >>> settings(["k=3", "weights=1,0.5", "decimals=none", "measure=mid-max"])
    {'k': 3, 'weights': (1, 0.5), 'decimals': None, 'measure': 'mid-max'}
    """
    params = {}
    for assignment in assignments:
        name, equals, text = map(str.strip, assignment.partition("="))
        if not equals:
            raise InputError(f"--set takes NAME=VALUE, not {assignment!r}")
        params[name] = _value(text)
    return params


def _value(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return _WORDS.get(text.lower(), text)
