"""The public interface as plain data, and what a later one has lost of it."""

import argparse
import contextlib
import dataclasses
import importlib
import inspect
import io
import json
import re
from pathlib import Path
from unittest import mock

import reference
from reference.cli import main

# Importing these needs an extra, so a test of their own holds them.
WITH_EXTRAS = ("reference.estimators.scikit",)
# Nothing exports these, but `reproduce` returns them inside its report.
RESULTS = {
    "fuzzy_min_max.folds": ["Description"],
    "fuzzy_min_max.merging": ["OrderEffect", "SigmaCurve", "SigmaSweep", "Spread"],
    "fuzzy_min_max.networks": ["Pruning", "TunedOutcomes"],
    "fuzzy_min_max.outcomes": ["Outcome", "Outcomes"],
    "fuzzy_min_max.rankings": ["RankTests"],
    "fuzzy_min_max.sizes": ["Reading", "ThetaSweep"],
    "fuzzy_min_max.tuning": ["Tuned"],
    "claim": ["Claim"],
}


def public_paths():
    """Each name that an `__all__` exports. A module stands for all that it defines."""
    root = Path(reference.__file__).parent
    for file in sorted(root.rglob("*.py")):
        if re.search("^__all__ = ", file.read_text("utf-8"), re.MULTILINE):
            parts = file.relative_to(root.parent).with_suffix("").parts
            module = ".".join(parts).removesuffix(".__init__")
            yield from _exported(importlib.import_module(module))
    for module, names in RESULTS.items():
        yield from (f"reference.experiments.{module}:{name}" for name in names)


def _exported(module):
    source = inspect.getsource(module)
    defined = re.findall(r"^(?:def |class )?([A-Za-z]\w*)(?:\(|:| = )", source, re.M)
    names = getattr(module, "__all__", [n for n in defined if n in vars(module)])
    for name in names:
        value = getattr(module, name)
        if inspect.ismodule(value):
            yield from _exported(value)
        else:
            yield f"{module.__name__}:{name}"


def describe(path):
    """The parameters of a name and of each of its members, or None if it is gone."""
    module, name = path.split(":")
    try:
        value = getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError):
        return None
    if inspect.isfunction(value):
        return {"()": _parameters(value)}
    if isinstance(value, dict):
        return {f"[{key!r}]": [] for key in value}
    if not (inspect.isclass(value) and value.__module__.startswith("reference")):
        return {}
    members = {"()": _parameters(value)}
    if dataclasses.is_dataclass(value):
        members |= {f".{field.name}": [] for field in dataclasses.fields(value)}
    for ancestor in value.__mro__:
        if ancestor.__module__.startswith("reference"):
            for member in vars(ancestor):
                if not member.startswith("_"):
                    method = getattr(value, member, None)
                    is_method = inspect.isfunction(method) and method.__name__ == member
                    members[f".{member}"] = _parameters(method) if is_method else []
    return members


def _parameters(function):
    """Each as "name=default", after a * if it can be given by keyword only."""
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "*...", "VAR_KEYWORD": "**..."}
    return [
        marks.get(p.kind.name, "")
        + p.name
        + ("" if p.default is p.empty else f"={_shown(p.default)}")
        for p in inspect.signature(function).parameters.values()
    ]


def _shown(default):
    return default.__name__ if inspect.isfunction(default) else repr(default)


def lost_members(released, now):
    """The members that a call written for the released ones could no longer reach."""
    if now is None:
        return ["the name itself"]
    return [
        f"{member} {released[member]} is now {now.get(member)}"
        for member in released
        if member not in now or not _accepts(released[member], now[member])
    ]


def _accepts(released, now):
    by_position = [p for p in released if not p.startswith("*")]
    old, new = ({p.lstrip("*") for p in params} for params in (released, now))
    old = {p for p in old if not any(_is_raised_limit(p, q) for q in new)}
    return (
        now[: len(by_position)] == by_position
        and old <= new
        and all("=" in p or p.startswith("...") for p in new - old)
    )


def _is_raised_limit(released, now):
    """A higher limit refuses no job that the lower one took."""
    old, new = (re.fullmatch(r"(max_\w+)=(\d+)", p) for p in (released, now))
    return old and new and old[1] == new[1] and int(old[2]) < int(new[2])


def commands():
    """Each command's arguments and flags, by the words that call the command."""
    with (
        mock.patch.object(
            argparse.ArgumentParser, "parse_args", autospec=True
        ) as parse,
        contextlib.redirect_stdout(io.StringIO()),
    ):
        main([])
    found = dict(_commands("", parse.call_args.args[0]))
    with contextlib.redirect_stdout(io.StringIO()) as listing:
        main(["check", "--json"])
    contracts = json.loads(listing.getvalue())
    found["check"]["argument 0"]["choices"] = [c["name"] for c in contracts]
    return found


def _commands(words, parser):
    flags, arguments = {}, 0
    for action in parser._actions:
        if isinstance(action.choices, dict) and action.nargs == argparse.PARSER:
            for name, command in action.choices.items():
                yield from _commands(f"{words} {name}".strip(), command)
            continue
        listed = re.match("some of (.*), separated by commas", action.help or "")
        for flag in action.option_strings or [f"argument {arguments}"]:
            flags[flag] = {
                "values": action.nargs,
                "default": repr(action.default),
                "required": action.required and action.nargs != "*",
                "choices": listed[1].split(", ")
                if listed
                else list(action.choices or ()),
            }
        arguments += not action.option_strings
    yield words, flags


def lost_flags(released, now):
    """The flags that a command line written for the released ones would trip over."""
    if now is None:
        return ["the command itself"]
    demanded = [flag for flag in now if now[flag]["required"] and flag not in released]
    return demanded + [
        flag
        for flag, old in released.items()
        if not (new := now.get(flag))
        or (new["values"], new["default"]) != (old["values"], old["default"])
        or new["required"] > old["required"]
        or not _offers(old["choices"], new["choices"])
    ]


def _offers(released, now):
    """No list of choices means that any value is taken."""
    return not now or (bool(released) and set(released) <= set(now))
