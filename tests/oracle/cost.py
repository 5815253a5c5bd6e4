"""The oracle's own processor time for each contract: python -m tests.oracle.cost.

The candidate is the reference itself, whose time as a candidate is taken off.
"""

import time

from reference.oracle import check
from reference.oracle.contracts import CONTRACTS


def own_time(name):
    candidate, theirs = CONTRACTS[name].solve, []

    def timed(case):
        start = time.process_time()
        try:
            return candidate(case)
        finally:
            theirs.append(time.process_time() - start)

    start = time.process_time()
    report = check(name, timed, timeout=100)
    return time.process_time() - start - sum(theirs), report


if __name__ == "__main__":
    for name in CONTRACTS:
        seconds, report = own_time(name)
        sizes = ", ".join(f"{axis} {size:,}" for axis, size in report.covered.items())
        print(f"{name:<30}{seconds:5.1f} s  {sizes}", flush=True)
