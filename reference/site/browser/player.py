"""Turning rows that the reader types into the steps that a player shows."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from reference.common.errors import InputError, collected_warnings
from reference.datasets import delimited
from reference.datasets.cells import is_number, number
from reference.datasets.table import Table
from reference.site.browser.sketch import sketch
from reference.site.lessons import DEMOS
from reference.site.lessons.parts import Demo
from reference.traces import Step, Trace, trace


def traced(demo: Demo, rows: str, queries: str, params: Mapping[str, str]) -> Trace:
    """The demonstration's method on these rows, whose last column is the class."""
    learning = _table(rows, "the learning rows", None)
    features = range(learning.width - 1)
    asked = []
    if queries.strip():
        table = _table(queries, "the queries", False)
        asked = table.values(range(table.width))
    model = demo.method(**{name: _value(text) for name, text in params.items()})
    return trace(
        model,
        learning.values(features),
        learning.labels(learning.width - 1),
        asked,
        feature_names=list(map(learning.name, features)),
    )


def replay(
    demo: str, rows: str, queries: str, params: Mapping[str, str]
) -> dict[str, Any]:
    """The `steps` as HTML, with any `warnings`."""
    try:
        with collected_warnings() as given:
            result = traced(DEMOS[demo], rows, queries, params)
    except InputError as error:
        # Drop any advice to set an argument that the page does not offer.
        message = re.sub(r"\. [^.]*`(whole=True|nominal)`.*", "", str(error))
        raise InputError(message) from None
    steps = "".join(_item(DEMOS[demo], step, result) for step in result.steps)
    return {"steps": steps, "warnings": list(map(str, given))}


def _table(text: str, what: str, header: bool | None) -> Table:
    text = re.sub(r"[()\[\]]", "", text)  # the lessons write a row as (1, 0)
    try:
        return delimited.parse(text.splitlines(keepends=True), header, None)
    except InputError as error:
        raise InputError(f"in {what}: {error}") from None


def _value(text: str) -> Any:
    text = text.strip()
    text = text.replace("<", ",").lower()  # as in "Union", or "mild < severe"
    words = {"true": True, "false": False, "none": None, "": None}
    return number(text) if is_number(text) else words.get(text, text)


def _item(demo: Demo, step: Step, result: Trace) -> str:
    """The page puts the formula of each named function into its empty element."""
    formulas = "".join(
        f'<div data-formula="{path}"></div>' for path in demo.formulas_of(step)
    )
    words = "".join(f"<p>{escape(line)}</p>" for line in step.text.split("\n"))
    table = f'<div class="numbers">{step.table.html()}</div>' if step.table else ""
    return (
        f'<li><p class="heading"><strong>{escape(step.title)}</strong> '
        f"<span>{escape(step.item)}</span></p>"
        f'<div class="sketch">{sketch(step.panel, result.problem, step.title)}</div>'
        f'<div class="working">{formulas}{words}{table}</div></li>'
    )
