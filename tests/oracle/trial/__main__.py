"""Run the blind trial: python -m tests.oracle.trial [--seed N] [CONTRACT ...]."""

import argparse

from reference.oracle import shrinking
from tests.oracle.trial.bugs import BUGS, PROGRAMS, passes, program

parser = argparse.ArgumentParser(description="Run the oracle's blind trial.")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("contracts", nargs="*", default=list(PROGRAMS))
options = parser.parse_args()

shrinking.BUDGET = 0  # it changes no verdict
alarms = [c for c in options.contracts if not passes(c, program(c), options.seed)]
print(f"False alarms: {', '.join(alarms) or 'none'}", flush=True)
bugs = [bug for bug in BUGS if bug.contract in options.contracts]
missed = [bug for bug in bugs if passes(bug.contract, bug.planted(), options.seed)]
for bug in missed:
    print(f"Missed in {bug.contract}: {bug.name}")
print(f"Caught {len(bugs) - len(missed)} of {len(bugs)} bugs at seed {options.seed}")
