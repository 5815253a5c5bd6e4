"""The oracle's own processor time for each contract: python -m tests.oracle.cost.

The candidates are the NumPy examples, whose time is taken off.
"""

import time

from reference.oracle import check
from reference.oracle.contracts import CONTRACTS
from tests.oracle.mistakes import example


def own_time(name):
    candidate, theirs = example(name), []

    def timed(case):
        start = time.process_time()
        try:
            return candidate(case)
        finally:
            theirs.append(time.process_time() - start)

    start = time.process_time()
    report = check(name, timed)
    return time.process_time() - start - sum(theirs), report


if __name__ == "__main__":
    for name in CONTRACTS:
        seconds, report = own_time(name)
        sizes = ", ".join(f"{axis} {size:,}" for axis, size in report.covered.items())
        slow = " (the example was too slow for more)" * bool(report.slow)
        print(f"{name:<30}{seconds:5.1f} s  {sizes}{slow}", flush=True)
