"""Restating the parameters that a library message names as what the user types."""

import argparse
import ast
import re
import shlex

from reference.cli.options import SELECTORS, selector_prefix
from reference.estimators.base import Estimator
from reference.traces.methods import MODELS

# `name` or `name=value`. Between quotes it is the user's own text, such as a label.
_PARAMETER = re.compile(r"(?<!['\"])`(\w+)(?:=([^`]+))?`")


def with_flags(
    message: str, options: argparse.Namespace, owner: str | None = None
) -> str:
    """The message, with each parameter as this command takes it.

    A parameter of the estimator `owner` is given by --set, and any other by the flag of
    its name. One that the command cannot set stays as it is.

    >>> options = argparse.Namespace(model="knefmnn", select="enn", header=None)
    >>> with_flags("lower `k`, or try `header=False`", options)
    'lower --set k, or try --no-header'
    >>> with_flags("lower `k`", options, owner="ENN")
    'lower --set select.k'
    """
    settings = _settings(options, owner)

    def restated(match: re.Match[str]) -> str:
        name, literal = match.groups()
        try:
            values = [ast.literal_eval(literal)] if literal else []
        except (ValueError, SyntaxError):
            return match[0]
        if name in settings:
            return shlex.join(
                ["--set", "=".join([settings[name], *map(_typed, values)])]
            )
        if name not in options:
            return match[0]
        flag = name.replace("_", "-")
        if values and isinstance(values[0], bool):
            return f"--{flag}" if values[0] else f"--no-{flag}"
        return shlex.join([f"--{flag}", *map(_typed, values)])

    return _PARAMETER.sub(restated, message)


def _typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _settings(options: argparse.Namespace, owner: str | None) -> dict[str, str]:
    """What --set calls each parameter of the owner: by default the model, if any."""
    chosen: list[tuple[type[Estimator], str]] = []
    if (model := getattr(options, "model", None)) in MODELS:
        chosen.append((MODELS[model].estimator, ""))
    if selector := getattr(options, "select", None):
        chosen.append((SELECTORS[selector], selector_prefix(options)))
    for kind, prefix in chosen:
        if owner in (None, kind.__name__):
            names = kind().get_params().keys() - {"nominal"}  # which has a flag
            return {name: prefix + name for name in names}
    return {}
