"""Choosing some of an experiment's parts by name."""

from collections.abc import Sequence

from reference.common.errors import InputError


def chosen(kind: str, given: Sequence[str], known: Sequence[str]) -> list[str]:
    """The `known` names that are among those `given`, in any letter case."""
    typed = [given] if isinstance(given, str) else given
    wanted = [name.strip().lower() for name in typed if name.strip()]
    unknown = [name for name in wanted if name not in map(str.lower, known)]
    if unknown or not wanted:
        fault = (
            f"no {kind} is named {unknown[0]!r}" if unknown else f"no {kind} was given"
        )
        raise InputError(f"{fault}; there are: {', '.join(known)}")
    return [name for name in known if name.lower() in wanted]
