"""The oracle's own processor time: python -m tests.oracle.cost [CONTRACT ...].

A first check records the reference's answers. The second is timed, and its candidate
only plays them back, since a seed always gives the same cases in the same order.
"""

import sys
import time

from reference.oracle import check
from reference.oracle.contracts import CONTRACTS


def own_time(name):
    answers = []

    def recording(case):
        answers.append(CONTRACTS[name].solve(case))
        return answers[-1]

    check(name, recording, timeout=100)
    played, start = iter(answers), time.process_time()
    report = check(name, lambda case: next(played), timeout=100)
    return time.process_time() - start, report


if __name__ == "__main__":
    for name in sys.argv[1:] or CONTRACTS:
        seconds, report = own_time(name)
        sizes = ", ".join(f"{axis} {size:,}" for axis, size in report.covered.items())
        print(f"{name:<30}{seconds:5.1f} s  {sizes}", flush=True)
