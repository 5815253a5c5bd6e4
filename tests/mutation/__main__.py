"""Run mutmut and count its verdicts: `python -m tests.mutation [PACKAGE ...]`."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections import Counter
from pathlib import Path

LEAST_KILLED = 0.95
MUTMUT = Path(sysconfig.get_path("scripts"), "mutmut")


def verdicts(package):
    command = [MUTMUT, "results", "--all", "true"]
    lines = subprocess.check_output(command, text=True).splitlines()
    results = (line.strip().split(": ") for line in lines)
    return Counter(v for name, v in results if name.split(".")[1] == package)


def report(packages):
    """Print the table, and say whether enough are killed in every package."""
    print("| Package | Mutants | Killed | Timed out | Left | Share killed |")
    print("|---|--:|--:|--:|--:|--:|")
    counts = {package: verdicts(package) for package in packages}
    counts["all"] = sum(counts.values(), Counter())
    for name, count in counts.items():
        total, killed, late = count.total(), count["killed"], count["timeout"]
        cells = (
            name,
            total,
            killed,
            late,
            total - killed - late,
            f"{killed / total:.1%}",
        )
        print("|", " | ".join(map(str, cells)), "|")
    return all(c["killed"] >= LEAST_KILLED * c.total() for c in counts.values())


def main():
    os.chdir(Path(__file__).parents[2])
    settings = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    known = [Path(path).name for path in settings["tool"]["mutmut"]["source_paths"]]
    parser = argparse.ArgumentParser("python -m tests.mutation")
    parser.add_argument("packages", nargs="*", metavar="PACKAGE", help=", ".join(known))
    packages = parser.parse_args().packages or known
    if unknown := [name for name in packages if name not in known]:
        parser.error(f"no package {unknown[0]}: choose from {', '.join(known)}")
    if not MUTMUT.exists():
        parser.error('mutmut is absent: pip install -e ".[test,mutation]"')
    # mutmut would keep verdicts that were reached with other tests.
    shutil.rmtree("mutants", ignore_errors=True)
    patterns = [f"reference.{package}.*" for package in packages]
    if subprocess.run([MUTMUT, "run", *patterns], stdout=sys.stderr).returncode:
        return 2
    return 0 if report(packages) else 1


if __name__ == "__main__":
    sys.exit(main())
