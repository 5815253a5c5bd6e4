"""The Python that a page runs in the reader's browser. It needs no extra."""

import json
import pkgutil
from collections.abc import Callable

from reference.common.errors import InputError
from reference.site.browser.output import Output


def answer(request: str, report: Callable[[str], object]) -> str:
    """Call the function that a request in JSON names as its `task`, and give JSON.

    Whatever the reader's code prints goes to `report` at once, since it may never end.
    """
    arguments = json.loads(request)
    Output.report = staticmethod(report)
    # Each task's module is imported late, so that an example need not wait for all.
    task = pkgutil.resolve_name(f"{__name__}.{arguments.pop('task')}")
    try:
        return json.dumps(task(**arguments))
    except InputError as error:
        return json.dumps({"error": str(error)})
