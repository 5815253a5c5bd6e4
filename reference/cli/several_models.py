"""--model given several times, each with the --set, --grid and --name that follow."""

import argparse
from collections import defaultdict
from typing import Any

from reference.cli import options as shared
from reference.cli.models import Choice
from reference.common.errors import InputError
from reference.experiments import Method


class _InOrder(argparse.Action):
    """Keeps each flag with its value, since their order says which model they serve."""

    def __call__(self, parser: Any, options: Any, value: Any, flag: Any = None) -> None:
        options.models = [*(options.models or []), (flag.removeprefix("--"), value)]


def add_options(parser: argparse.ArgumentParser, required: bool, title: str) -> None:
    group = parser.add_argument_group(title)
    common: dict[str, Any] = {"action": _InOrder, "dest": "models"}
    group.add_argument("--model", required=required, **common, **shared.ANY_MODEL)
    group.add_argument(
        "--set",
        metavar="NAME=VALUE",
        help="set a parameter of the --model before it; may be repeated",
        **common,
    )
    group.add_argument("--grid", **common, **shared.GRID)
    group.add_argument(
        "--name", metavar="TEXT", help="that model's heading in the tables", **common
    )


def choices(
    typed: list[tuple[str, str]] | None, select: str = "", literal: bool = False
) -> dict[str, Choice]:
    """Each model by its heading. Two of one kind are told apart by their parameters."""
    groups: list[defaultdict[str, list[str]]] = []
    for flag, value in typed or []:
        # Whatever comes before the first --model belongs to it too.
        if not groups or (flag == "model" and groups[-1]["model"]):
            groups.append(defaultdict(list))
        groups[-1][flag].append(value)
    if not all(group["model"] for group in groups):
        raise InputError("--set, --grid and --name go with a --model")
    given = [
        Choice(g["model"][0], select, g["set"], g["grid"], literal) for g in groups
    ]
    unnamed = [c for c, group in zip(given, groups, strict=True) if not group["name"]]
    named: dict[str, Choice] = {}
    for choice, group in zip(given, groups, strict=True):
        name = group["name"][-1] if group["name"] else _heading(choice, unnamed)
        if named.setdefault(name, choice) is not choice:
            raise InputError(f"two models are named {name!r}; give one another --name")
    return named


def described(model: Any) -> str:
    """A model on one line, with the values that a search tries."""
    if isinstance(model, Method):
        first = described(model.made(model.settings()[0]))
        if not model.grid:
            return first
        grid = (f"{n} among {', '.join(map(str, v))}" for n, v in model.grid.items())
        return f"{first}, tuned by {model.folds} inner folds: {'; '.join(grid)}"
    kind: Any = type(model)
    if kind.__repr__ is object.__repr__:
        known = getattr(model, "__dict__", {}).items()
        plain = (f"{n}={v!r}" for n, v in known if isinstance(v, int | float | str))
        return f"{kind.__name__}({', '.join(plain)})"
    return " ".join(repr(model).split())


def _heading(choice: Choice, unnamed: list[Choice]) -> str:
    """The class's name, with as much more as tells it from the other models."""
    kind = choice.model.rpartition(":")[2]
    alike = [c for c in unnamed if c.model.rpartition(":")[2] == kind]
    if len(alike) == 1:
        return kind
    one_module = all(other.model == choice.model for other in alike)
    return " ".join([kind if one_module else choice.model, *choice.set, *choice.grid])
