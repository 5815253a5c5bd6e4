"""The Python that a page runs in the reader's browser. It needs no extra."""

import json
from collections.abc import Callable
from typing import Any

from reference.common.errors import InputError


def answer(request: str) -> str:
    """Do the `task` that a request in JSON names, and give the result as JSON."""
    arguments = json.loads(request)
    task = _task(arguments.pop("task"))
    try:
        return json.dumps(task(**arguments))
    except InputError as error:
        return json.dumps({"error": str(error)})


def _task(name: str) -> Callable[..., Any]:
    # An example need not wait for the lessons to be imported.
    if name == "example":
        from reference.site.browser.examples import run

        return run
    from reference.site.browser import functions, player

    if name == "player":
        return player.replay
    return functions.check
