"""Reading the user's file, and speaking of its rows by their lines."""

import argparse
import reprlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from statistics import median_low
from typing import Any, Self, TypeVar
from unicodedata import normalize

from reference.cli.flags import Flags
from reference.cli.models import Choice
from reference.cli.output import remark
from reference.common.errors import InputError, InputWarning, collected_warnings, warn
from reference.common.wording import briefly
from reference.datasets import Dataset, read
from reference.datasets.dataset import read_queries
from reference.estimators import Preprocessor, RankedKNN
from reference.experiments import Method

Fault = TypeVar("Fault", bound=InputError)

_LAYOUT = "target drop keep nominal missing header decimal encoding".split()
_UNEVEN = 20
_DROP = "--drop leaves a column out"


@dataclass(frozen=True)
class Reader:
    """Reads the user's files, with a word on whatever is left out or looks mistaken.

    `layout` has the keywords of `datasets.read`. `choices` are the models that will get
    the rows, since what becomes of a column of categories depends on them.
    """

    layout: dict[str, Any]
    skip_unlabelled: bool
    one_hot: bool
    flags: Flags
    choices: Sequence[Choice]

    @classmethod
    def of(cls, options: argparse.Namespace, *choices: Choice) -> Self:
        """The reader that a command's options ask for."""
        layout = {name: getattr(options, name) for name in _LAYOUT}
        flags = Flags.of(options)
        return cls(layout, options.skip_unlabelled, options.one_hot, flags, choices)

    def dataset(self, path: str) -> Dataset:
        """The labelled rows of a file."""
        data = read(path, **self.layout)
        _mention(map(self.flags.restate, data.remarks), data)
        if set(data.y) == {None}:
            raise InputError(
                f"{path}: column {data.target_name!r} holds no label; choose the class "
                "with --target"
            )
        if self.skip_unlabelled:
            data = _labelled_rows(data)
        elif unlabelled := data.y.count(None):
            said = f"{unlabelled} of {len(data.y)} rows have no label"
            _mention([f"{said} in {data.target_name!r}"], data)
        _warn_of_spellings(data.y, "classes")
        for j in data.nominal:
            values = dict.fromkeys(row[j] for row in data.X)
            self._remark_on_categories(data.feature_names[j], values)
        return data

    def test_file(self, path: str, learning: Dataset) -> Dataset:
        """Rows to classify, with a word on whatever the learning file did not hold."""
        header, encoding = self.layout["header"], self.layout["encoding"]
        data = read_queries(path, learning, header=header, encoding=encoding)
        _mention(map(self.flags.restate, data.remarks), data)
        columns: dict[str, tuple[Iterable[object], Iterable[object]]] = {
            data.feature_names[j]: ([x[j] for x in learning.X], [x[j] for x in data.X])
            for j in (learning.nominal if self._keeps_categories() else ())
        }
        columns[data.target_name] = learning.y, data.y
        for name, (learned, given) in columns.items():
            known = {None, *learned}
            if new := [value for value in dict.fromkeys(given) if value not in known]:
                said = f"{name!r} has {reprlib.repr(new)}, not met in learning"
                _mention([said], data)
        return data

    def _keeps_categories(self) -> bool:
        """Whether a nominal column is coded, or every model takes it as it is."""
        return self.one_hot or all(map(Choice.takes_categories, self.choices))

    def _remark_on_categories(self, name: str, values: Collection[object]) -> None:
        if self._keeps_categories():
            _warn_of_spellings(values, f"categories of {name!r}")
        elif sum(isinstance(value, int | float) for value in values) > 2:
            takers = {c.model for c in self.choices if c.takes_categories()}
            but = f", except by {briefly(sorted(takers))}" if takers else ""
            remark(
                f"remark: column {name!r} is declared nominal, and its numerals are "
                f"taken as numbers{but}; --one-hot codes them as categories"
            )


def _mention(remarks: Iterable[str], data: Dataset) -> None:
    for said in remarks:
        remark(f"remark: {data.path}: {said}")


def fitted_to(
    data: Dataset, preprocessor: Preprocessor | None, rows: Sequence[int] = ()
) -> Preprocessor | None:
    """The preprocessor, if there is one, fitted to these `rows` or else to all."""
    if preprocessor is None:
        return None
    learning = only_rows(data, rows) if rows else data
    return preprocessor.set_params(nominal=data.nominal).fit(learning.X)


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


def suggest_min_max(choices: Iterable[Choice], datasets: Iterable[Dataset]) -> None:
    """LM(τ[9]) adds differences in the features' units, so a wide feature decides."""
    if all(choice.model != "lm-tau9" for choice in choices):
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
