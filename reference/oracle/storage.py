"""The fixed cases as a JSON document, for test suites without Python."""

import json
import os
from pathlib import Path
from typing import Any

from reference.common.errors import InputError
from reference.oracle.candidates import as_json
from reference.oracle.contract import Case
from reference.oracle.contracts import contract_named

FORMAT_VERSION = 1


def vectors(name: str) -> dict[str, Any]:
    """A contract's fixed cases, each with the answers that it allows, ours first.

    Where any minimiser is allowed, the list cannot be whole: a case then has the
    `minimum` that an answer must reach.

    >>> first = vectors("johnson-mobius")["cases"][0]
    >>> first["case"], first["allowed"]
    ({'values': [0, 1, 2], 'decimals': None}, [[[0, 0], [0, 1], [1, 1]]])
    """
    contract = contract_named(name)
    cases = [
        {
            "mistake": aim.mistake,
            "item": aim.item or contract.item,
            "decisions": contract.decisions_in(aim.case),
            "case": aim.case,
            "allowed": list(contract.answers(aim.case)),
            **(contract.target(aim.case) if contract.target else {}),
        }
        for aim in contract.fixed
    ]
    return {
        "format_version": FORMAT_VERSION,
        "contract": contract.name,
        "asks": contract.asks,
        "ties": contract.ties,
        "cases": as_json(cases),
    }


def read_vectors(path: str | os.PathLike[str], name: str) -> list[Case]:
    """The cases in a saved document of this contract, to give to `check`."""
    try:
        document = json.loads(Path(path).read_bytes())
        version = document["format_version"]
        if version == FORMAT_VERSION:
            saved = document["contract"]
            cases = [vector["case"] for vector in document["cases"]]
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} is no file of vectors: {error!r}") from None
    if version != FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {version}, and this release reads version "
            f"{FORMAT_VERSION}"
        )
    if saved != name:
        raise InputError(f"{path} holds the vectors of {saved}, not of {name}")
    return cases
