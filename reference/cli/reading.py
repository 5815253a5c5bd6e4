"""Reading the user's file, and speaking of its rows by their lines."""

import argparse
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from statistics import median_low
from typing import TypeVar
from unicodedata import normalize

from reference.cli.flags import with_flags
from reference.cli.output import remark
from reference.common.errors import InputError, InputWarning, collected_warnings, warn
from reference.common.wording import briefly
from reference.datasets import Dataset, read
from reference.datasets.dataset import read_queries
from reference.estimators import Preprocessor, RankedKNN
from reference.estimators.categories import takes_categories
from reference.experiments import Method
from reference.traces.methods import MODELS

Fault = TypeVar("Fault", bound=InputError)

_UNEVEN = 20
_DROP = "--drop leaves a column out"


def read_dataset(path: str, options: argparse.Namespace) -> Dataset:
    """Read labelled rows, with a word on whatever is left out or looks mistaken."""
    data = read(
        path,
        target=options.target,
        drop=options.drop,
        keep=options.keep,
        nominal=options.nominal,
        missing=options.missing,
        header=options.header,
        decimal=options.decimal,
        encoding=options.encoding,
    )
    _mention((with_flags(said, options) for said in data.remarks), data)
    if set(data.y) == {None}:
        raise InputError(
            f"{path}: column {data.target_name!r} holds no label; choose the class "
            "with --target"
        )
    if options.skip_unlabelled:
        data = _labelled_rows(data)
    elif unlabelled := data.y.count(None):
        said = (
            f"{unlabelled} of {len(data.y)} rows have no label in {data.target_name!r}"
        )
        _mention([said], data)
    _warn_of_spellings(data.y, "classes")
    for j in data.nominal:
        name, values = data.feature_names[j], dict.fromkeys(row[j] for row in data.X)
        if _are_categories(options):
            _warn_of_spellings(values, f"categories of {name!r}")
        elif sum(isinstance(value, int | float) for value in values) > 2:
            takers = [model for model, takes in _models(options).items() if takes]
            but = f", except by {briefly(takers)}" if takers else ""
            remark(
                f"remark: column {name!r} is declared nominal, and its numerals are "
                f"taken as numbers{but}; --one-hot codes them as categories"
            )
    return data


def read_test_file(
    path: str, learning: Dataset, options: argparse.Namespace
) -> Dataset:
    """Read rows to classify, with a word on whatever the learning file did not hold."""
    data = read_queries(
        path, learning, header=options.header, encoding=options.encoding
    )
    _mention((with_flags(said, options) for said in data.remarks), data)
    columns: dict[str, tuple[Iterable[object], Iterable[object]]] = {
        data.feature_names[j]: ([x[j] for x in learning.X], [x[j] for x in data.X])
        for j in (learning.nominal if _are_categories(options) else ())
    }
    columns[data.target_name] = learning.y, data.y
    for name, (learned, given) in columns.items():
        known = {None, *learned}
        if new := [value for value in dict.fromkeys(given) if value not in known]:
            _mention([f"{name!r} has {reprlib.repr(new)}, not met in learning"], data)
    return data


def _models(options: argparse.Namespace) -> dict[str, bool]:
    """For each model or contract that was named, whether it takes categories."""
    chosen = getattr(options, "models", None) or [options]
    names = (getattr(c, "model", None) or getattr(c, "name", "") for c in chosen)
    return {n: n in MODELS and takes_categories(MODELS[n].estimator()) for n in names}


def _are_categories(options: argparse.Namespace) -> bool:
    """Whether a nominal column is coded, or every model takes it as it is."""
    return options.one_hot or all(_models(options).values())


def _mention(remarks: Iterable[str], data: Dataset) -> None:
    for said in remarks:
        remark(f"remark: {data.path}: {said}")


def prepared(data: Dataset, preprocessor: Preprocessor | None) -> Dataset:
    """The rows as a fitted preprocessor leaves them, under their new names."""
    if preprocessor is None:
        return data
    names = preprocessor.get_feature_names_out(data.feature_names)
    X, nominal = (
        preprocessor.transform(data.X),
        preprocessor._left_uncoded(data.nominal),
    )
    return replace(data, X=X, feature_names=names, nominal=nominal)


@contextmanager
def placed_in(data: Dataset, can_prepare: bool = True) -> Iterator[None]:
    """Restate the row and column of an error or a warning by the file's own terms."""
    try:
        with collected_warnings() as given:
            yield
    except InputError as error:
        raise placed(error, data, can_prepare) from None
    for warning in given:
        warn(placed(warning, data))


def placed(fault: Fault, data: Dataset, can_prepare: bool = True) -> Fault:
    """The error or the warning, with a line of the file in place of a row."""
    way_out = ""
    if not isinstance(fault, InputWarning):
        if fault.row is None:
            return fault
        way_out = (
            _way_out(data, fault.row, fault.column) if can_prepare else f" ({_DROP})"
        )
    restated = type(fault)(f"{_place(data, fault)}{fault.cause}{way_out}")
    restated.owner = fault.owner
    return restated


def remark_on_order(model: object, data: Dataset) -> None:
    """Say in which order a ranked model takes the classes, since that decides all."""
    if isinstance(model, Method):
        model = model.make(**model.settings()[0])
    if isinstance(model, RankedKNN):
        order = ", ".join(map(str, model.class_order(data.y)))
        _mention([f"ranked took the classes in the order {order}"], data)


def suggest_min_max(
    models: Sequence[str], datasets: Iterable[Dataset], options: argparse.Namespace
) -> None:
    """LM(τ[9]) adds up differences in the features' own units, so a wide one rules."""
    if "lm-tau9" not in models or options.min_max:
        return
    uneven = []
    for data in datasets:
        columns = (
            [v for v in c if isinstance(v, int | float)]
            for c in zip(*data.X, strict=True)
        )
        ranges = [width for c in columns if c and (width := max(c) - min(c))]
        if ranges and max(ranges) > _UNEVEN * median_low(ranges):
            uneven.append(data.path)
    if uneven:
        remark(
            f"hint: in {briefly(uneven)} one feature's range is over {_UNEVEN} times "
            "the usual one, and it will outweigh the rest in lm-tau9; try --min-max"
        )


def _place(data: Dataset, fault: InputError) -> str:
    line = [] if fault.row is None else [f"line {data.lines[fault.row]}"]
    column = (
        [] if fault.column is None else [f"column {data.feature_names[fault.column]!r}"]
    )
    return f"{data.path}: {', '.join(line + column)}: " if line or column else ""


def _way_out(data: Dataset, i: int, j: int | None) -> str:
    """The flags that deal with row i, or with its cell j, going by what it holds."""
    if j is None:
        unlabelled = data.y[i] is None
        return " (--skip-unlabelled leaves such rows out)" if unlabelled else ""
    if data.X[i][j] is None:
        return f" (--impute fills it, and {_DROP})"
    if isinstance(data.X[i][j], str):
        return f" (--one-hot codes categories, and {_DROP})"
    return f" ({_DROP})"


def _labelled_rows(data: Dataset) -> Dataset:
    kept = [i for i, label in enumerate(data.y) if label is not None]
    remark(f"remark: left out {len(data.y) - len(kept)} rows that have no label")
    return only_rows(data, kept)


def only_rows(data: Dataset, kept: Sequence[int]) -> Dataset:
    """These rows of the file, each still with its line."""
    return replace(
        data,
        X=[data.X[i] for i in kept],
        y=[data.y[i] for i in kept],
        lines=[data.lines[i] for i in kept],
    )


def _warn_of_spellings(values: Iterable[object], things: str) -> None:
    spellings: dict[str, str] = {}
    for text in dict.fromkeys(value for value in values if isinstance(value, str)):
        meaning = normalize("NFC", text).lower()
        if (first := spellings.setdefault(meaning, text)) != text:
            look_alike = normalize("NFC", first) == normalize("NFC", text)
            shown = ascii if look_alike else repr
            remark(f"warning: {shown(first)} and {shown(text)} are two {things}")
