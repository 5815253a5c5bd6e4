"""Reading a trace as a student would: by its lines, and by redoing its arithmetic."""

import re
from fractions import Fraction

_SUM = r"(?:[\d.…+−×/()|, ]|f\(|min\(|max\()+"
_EQUATION = re.compile(rf"({_SUM}) = (−?[\d./]*\d…?)(?![\d.]*\d| [×+−/])")
_FUNCTIONS = {
    "F": Fraction,
    "f": lambda z, gamma=1: min(1, max(0, z * gamma)),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
}


def cells(step):
    return [" | ".join(row) for row in step.table.rows] if step.table else []


def titled(worked, title):
    (step,) = [step for step in worked.steps if step.title == title]
    return step


def equations(worked):
    """Each "formula = number" of the trace, as the formula's value and the number."""
    for step in worked.steps:
        rows = step.table.rows if step.table else []
        for text in [*step.text.split("\n"), *(cell for row in rows for cell in row)]:
            for formula, result in _EQUATION.findall(text):
                formula = _last_of_a_list(formula).lstrip(" .)")
                is_whole = formula.count("(") == formula.count(")")
                is_sum = re.search(r"[\d)…] [+−×/] |\w\(", formula)
                if is_sum and is_whole and formula[0] not in "+−×/":
                    yield f"{formula} = {result}", _value(formula), _value(result)


def _value(formula):
    code = re.sub(r"\|([^|]*)\|", r"abs(\1)", formula).translate(
        {ord("−"): "-", ord("×"): "*", ord("…"): ""}
    )
    code = re.sub(r"\d[\d.]*(?:/\d+)?", r"F('\g<0>')", code)
    return eval(code, _FUNCTIONS)


def _last_of_a_list(text):
    """What follows the last comma that is outside all parentheses."""
    *_, tail = (
        text[i:]
        for i in range(len(text))
        if i == 0 or (text[i - 1] == "," and text[i:].count("(") == text[i:].count(")"))
    )
    return tail
