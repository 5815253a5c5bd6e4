"""The process in which `check --python` runs the user's function or estimator."""

import json
import os
import sys
from typing import Any

from reference.common.errors import InputError
from reference.common.loading import load
from reference.oracle.candidates import Fault, in_python
from reference.oracle.contract import Undecided
from reference.oracle.contracts import contract_named


def main(name: str, target: str) -> None:
    """Answer each line of standard input, for a `programs.PythonProgram`."""
    # What the candidate prints, even from C, must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    candidate = None
    for line in sys.stdin:
        reply: dict[str, Any]
        try:
            candidate = candidate or in_python(contract_named(name), load(target))
            asked = json.loads(line).values()
            answer = candidate.ask(*asked) if asked else candidate.is_estimator()
            reply = {"answer": answer}
        except Fault as fault:
            reply = {"fault": fault.args}
        except Undecided as reason:
            reply = {"undecided": reason.args}
        except InputError as error:
            reply = {"input": [str(error)]}
        print(json.dumps(reply), file=answers, flush=True)
