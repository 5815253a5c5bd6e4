"""Between a player's table, whose cells are text, and the steps that it shows."""

import re
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from html import escape
from typing import Any

from reference.common.errors import InputError, collected_warnings
from reference.site.browser.sketch import sketch
from reference.site.lessons.parts import Demo
from reference.traces import Trace
from reference.traces.practice import RECIPES, practice
from reference.traces.problem import Problem

Cells = Sequence[Sequence[str]]
_WORDS = {"true": True, "false": False, "none": None, "": None}


def replay(
    method: str,
    features: list[str],
    rows: Cells,
    queries: Cells,
    settings: Mapping[str, str],
) -> dict[str, Any]:
    """The `steps` for what the reader has typed, with any `warnings`."""
    names = [name.strip() or f"x{j}" for j, name in enumerate(features)]
    demo = Demo(
        names,
        [_values(f"row {k}", names, row[:-1]) for k, row in enumerate(rows)],
        [_label(k, row[-1].strip()) for k, row in enumerate(rows)],
        [_values(f"query {q}", names, query) for q, query in enumerate(queries)],
        {name: _setting(name, text.strip()) for name, text in settings.items()},
    )
    try:
        with collected_warnings() as given:
            steps = steps_of(demo.traced(method))
    except InputError as error:
        raise InputError(_restated(error, names, settings)) from None
    return {"steps": steps, "warnings": [_restated(w, names, settings) for w in given]}


def another(method: str, seed: int) -> dict[str, Any]:
    """The `steps` of a practice problem, and its `form`."""
    worked = practice(method, seed)
    form = form_of(worked.problem, RECIPES[method].settings)
    return {"steps": steps_of(worked), "form": form}


def form_of(problem: Problem, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The problem as the reader would type it, which is how `replay` takes it."""

    def cells(row: Sequence[Any]) -> list[str]:
        return ["?" if value is None else str(value) for value in row]

    return {
        "features": problem.features,
        "rows": [cells([*x, c]) for x, c in zip(problem.X, problem.y, strict=True)],
        "queries": list(map(cells, problem.queries)),
        "settings": {name: str(value) for name, value in settings.items()},
    }


def steps_of(worked: Trace) -> str:
    """The steps as HTML. The page puts each formula into its empty element."""
    items = []
    for step in worked.steps:
        paths = (f"{f.__module__}.{f.__name__}" for f in step.formulas)
        formulas = "".join(f'<div data-formula="{path}"></div>' for path in paths)
        words = "".join(f"<p>{escape(line)}</p>" for line in step.text.split("\n"))
        table = f'<div class="numbers">{step.table.html()}</div>' if step.table else ""
        picture = sketch(step.panel, worked.problem, step.title)
        items.append(
            f'<li><p class="heading"><strong>{escape(step.title)}</strong> '
            f'<span>{escape(step.item)}</span></p><div class="sketch">{picture}</div>'
            f'<div class="working">{formulas}{words}{table}</div></li>'
        )
    return "".join(items)


def _number(text: str) -> int | float | Fraction | None:
    """A whole number, a decimal with a point or a comma, or a fraction. Else None."""
    text = re.sub("^[−–—]", "-", text).replace(",", ".")
    if re.fullmatch(r"[-+]?\d{1,15}(/[1-9]\d{0,14})?", text):
        return Fraction(text) if "/" in text else int(text)
    is_decimal = re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?", text)
    return float(text) if is_decimal else None


def _values(place: str, names: Sequence[str], cells: Sequence[str]) -> list[Any]:
    values = []
    for name, cell in zip(names, map(str.strip, cells), strict=True):
        if (value := _number(cell)) is None and cell != "?":
            fault = f"{cell!r} is not a number" if cell else "the cell is empty"
            raise InputError(f"{place}, {name}: {fault}. Give one number in each cell")
        values.append(value)
    return values


def _label(k: int, cell: str) -> str | None:
    if not cell:
        raise InputError(f"row {k} has no class")
    return None if cell == "?" else cell


def _setting(name: str, text: str) -> Any:
    if name == "order" and text:  # classes are text, even if they look like numbers
        return [label.strip() for label in re.split("[,<≺]", text)]
    number = _number(text)
    return _WORDS.get(text.lower(), text.lower()) if number is None else number


def _restated(error: InputError, names: Sequence[str], offered: Collection[str]) -> str:
    """With the column's name, and no advice to set what the page does not offer."""
    message = str(error)
    if error.column is not None:
        message = message.replace(f"column {error.column}", names[error.column], 1)
    cause, *advice = re.split(r"(?=[.;] |, or )", message)
    kept = (a for a in advice if set(re.findall(r"`(\w+)[=`]", a)) <= set(offered))
    return "".join([cause, *kept]).replace("`", "")
