"""--model given several times, each with the --set, --grid and --name that follow."""

import argparse
from dataclasses import dataclass, field
from typing import Any

from reference.cli import options as shared
from reference.common.errors import InputError
from reference.experiments import Method


@dataclass
class Choice:
    """One model as it was typed."""

    model: str = ""
    set: list[str] = field(default_factory=list)
    grid: list[str] = field(default_factory=list)
    name: list[str] = field(default_factory=list)

    def within(self, options: argparse.Namespace) -> argparse.Namespace:
        """The command's options, as if this were its only model."""
        return argparse.Namespace(**vars(options) | vars(self))


class _ForLastModel(argparse.Action):
    def __call__(self, parser: Any, options: Any, value: Any, flag: Any = None) -> None:
        # Whatever comes before the first --model belongs to it too.
        options.models = options.models or [Choice()]
        if flag != "--model":
            getattr(options.models[-1], flag.removeprefix("--")).append(value)
        elif options.models[-1].model:
            options.models.append(Choice(value))
        else:
            options.models[-1].model = value


def add_options(parser: argparse.ArgumentParser, required: bool, title: str) -> None:
    group = parser.add_argument_group(title)
    common: dict[str, Any] = {"action": _ForLastModel, "dest": "models"}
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


def choices(options: argparse.Namespace) -> dict[str, Choice]:
    """Each model by its heading. Two of one kind are told apart by their parameters."""
    given: list[Choice] = options.models or []
    if not all(choice.model for choice in given):
        raise InputError("--set, --grid and --name go with a --model")
    named: dict[str, Choice] = {}
    for choice in given:
        name = choice.name[-1] if choice.name else _heading(choice, given)
        if named.setdefault(name, choice) is not choice:
            raise InputError(f"two models are named {name!r}; give one another --name")
    return named


def chosen_models(options: argparse.Namespace) -> dict[str, Any]:
    """Each estimator, or `Method` to be tuned, by its heading."""
    return {
        name: shared.chosen_method(choice.within(options))
        for name, choice in choices(options).items()
    }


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


def _heading(choice: Choice, given: list[Choice]) -> str:
    """The class's name, with as much more as tells it from the other models."""
    kind = choice.model.rpartition(":")[2]
    alike = [c for c in given if not c.name and c.model.rpartition(":")[2] == kind]
    if len(alike) == 1:
        return kind
    one_module = all(other.model == choice.model for other in alike)
    return " ".join([kind if one_module else choice.model, *choice.set, *choice.grid])
