"""Cases and their answers as a JSON document, for test suites without Python."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from reference.common.errors import InputError
from reference.oracle.candidates import as_json
from reference.oracle.contract import Case, Contract, Undecided
from reference.oracle.contracts import contract_named
from reference.oracle.generation import Cases
from reference.oracle.settings import Settings

# In version 2 a case may be a generated one, whose answers are too many to list.
FORMAT_VERSIONS = 1, 2
# The answers to one case are listed until they take this many characters.
MOST_LISTED = 20_000


def vectors(
    name: str,
    *,
    examples: int = 0,
    large: bool = False,
    seed: int = 0,
    also: str | Iterable[str] = (),
) -> dict[str, Any]:
    """Test vectors: a contract's cases with their allowed answers, ready for JSON.

    The fixed cases come first, and in each case our own answer comes first. Up to
    `examples` small cases follow, and the `large` ones if asked for, just as `check`
    generates them for this `seed` and `also`. Where any minimiser is a correct answer,
    they cannot all be listed, so the case gives the `minimum` that an answer must
    reach.

    >>> first = vectors("johnson-mobius")["cases"][0]
    >>> first["case"], first["allowed"]
    ({'values': [0, 1, 2], 'decimals': None}, [[[0, 0], [0, 1], [1, 1]]])
    """
    contract = contract_named(name)
    generated = Cases(contract, Settings(examples=examples, seed=seed, also=also))
    if generated.extras and not (examples or large):
        raise InputError(
            "`also` adds to generated cases; set `examples` or `large=True`"
        )
    words = contract.statement
    cases = [
        {
            "mistake": each.mistake,
            "item": each.item or words.item,
            "decisions": [words.ours[each.ours]] if each.ours else [],
            **_vector(contract, each.case),
        }
        for each in contract.fixed
    ]
    cases += [_vector(contract, case) for case in generated.small()]
    for _, series in generated.large() if large else []:
        cases += [_vector(contract, case) for _, case in series]
    return {
        "format_version": FORMAT_VERSIONS[-1],
        "contract": contract.name,
        "asks": words.asks,
        "ties": words.ties,
        "cases": cases,
    }


def _vector(contract: Contract, case: Case) -> Any:
    allowed, complete = [], False
    with suppress(Undecided):
        for answer in contract.answers(case):
            allowed.append(answer)
            if len(allowed) > 1 and len(allowed) * len(str(answer)) > MOST_LISTED:
                break
        else:
            complete = True
    vector = {"case": case, "allowed": allowed, "complete": complete}
    return as_json(vector | contract.criterion(case))


def read_vectors(path: str | os.PathLike[str], name: str) -> list[Case]:
    """Read saved `vectors` of the contract `name`, and return cases for `check`."""
    try:
        document = json.loads(Path(path).read_bytes())
        version = document["format_version"]
        if version in FORMAT_VERSIONS:
            saved = document["contract"]
            cases = [vector["case"] for vector in document["cases"]]
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} is not a file of vectors: {error!r}") from None
    if version not in FORMAT_VERSIONS:
        raise InputError(
            f"{path} has format version {version}, and this release reads versions up "
            f"to {FORMAT_VERSIONS[-1]}"
        )
    if saved != name:
        raise InputError(f"{path} holds the vectors of {saved}, not of {name}")
    return cases
