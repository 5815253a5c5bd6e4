"""A program to start from, for one contract."""

import textwrap

from reference.oracle.contract import Contract

_PROGRAM = '''\
"""A candidate for the contract {name}. Write `answer`, and then run:

    python3 -m reference check {name} --python THIS_FILE.py:answer
    python3 -m reference check {name} --command 'python3 THIS_FILE.py'

{description}
"""

import json
import sys


def answer(case):
{parts}
    raise NotImplementedError("follow the steps above, and return the answer")


if __name__ == "__main__":
    # In any language: read a case from each line, and write its answer on one line.
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
'''


def starter(contract: Contract) -> str:
    """The source of a Python program that has all but the algorithm."""
    parts = (f'    {key} = case["{key}"]' for key in contract.fixed[0].case)
    return _PROGRAM.format(
        name=contract.name, description=in_full(contract), parts="\n".join(parts)
    )


def in_full(contract: Contract) -> str:
    """The contract's description, as plain text."""
    *paragraphs, example = contract.description()
    lines = "\n\n".join(paragraphs).splitlines()
    return "\n".join([*(textwrap.fill(line, 80) for line in lines), "", example])
