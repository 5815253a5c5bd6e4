"""Restating the parameters that a library message names as what the user types."""

import argparse
import ast
import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from reference.cli.models import Choice

# `name` or `name=value`. Between quotes it is the user's own text, such as a label.
_PARAMETER = re.compile(r"(?<!['\"])`(\w+)(?:=([^`]+))?`")


@dataclass(frozen=True)
class Flags:
    """What a command takes: the `names` of its flags, and --set for its `choice`."""

    names: Collection[str]
    choice: Choice

    @classmethod
    def of(cls, options: argparse.Namespace) -> Self:
        """The flags of the command that has these options."""
        return cls(set(vars(options)), Choice.of(options))

    def restate(self, message: str, owner: str | None = None) -> str:
        """The message, with each parameter as this command takes it.

        A parameter of the estimator `owner` is given by --set, and any other by the
        flag of its name. One that the command cannot set stays as it is.

        >>> flags = Flags(["header"], Choice(model="knefmnn", select="enn"))
        >>> flags.restate("lower `k`, or try `header=False`")
        'lower --set k, or try --no-header'
        >>> flags.restate("lower `k`", owner="ENN")
        'lower --set select.k'
        """
        in_set = self.choice.names_in_set(owner)

        def restated(match: re.Match[str]) -> str:
            name, literal = match.groups()
            try:
                values = [ast.literal_eval(literal)] if literal else []
            except (ValueError, SyntaxError):
                return match[0]
            if name in in_set:
                assignment = "=".join([in_set[name], *map(_typed, values)])
                return shlex.join(["--set", assignment])
            if name not in self.names:
                return match[0]
            flag = name.replace("_", "-")
            if values and isinstance(values[0], bool):
                return f"--{flag}" if values[0] else f"--no-{flag}"
            return shlex.join([f"--{flag}", *map(_typed, values)])

        return _PARAMETER.sub(restated, message)


def _typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
