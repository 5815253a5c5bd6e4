"""`reproduce fuzzy-min-max`: its options, and its results as text."""

import argparse
import textwrap
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import astuple
from typing import Any

from reference.cli.output import fixed, probability, progress, remark, table
from reference.cli.papers.fuzzy_min_max.rows import LAYOUTS
from reference.cli.papers.paper import some_of
from reference.cli.wording import holm_rows, own_cells, own_failures
from reference.experiments import fuzzy_min_max
from reference.experiments.fuzzy_min_max import Report
from reference.experiments.fuzzy_min_max.folds import NAMES, SMALLEST
from reference.experiments.fuzzy_min_max.rankings import RankTests
from reference.experiments.fuzzy_min_max.study import EXPERIMENTS

PREFACE = """\
A tie between classes counts as an error, as the authors count it.
Times are processor seconds of our shortcuts, which give the paper's boxes by
other means. They say nothing about the paper's claims on speed.
Our copy of the paper lacks its tables, so only θ and σ have published values."""
SECONDS_OF_SILENCE = 30
VERDICTS = {True: "recurs", False: "does not", None: "not tested"}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--experiments", **some_of(EXPERIMENTS, "all"))
    sets = parser.add_mutually_exclusive_group()
    sets.add_argument("--datasets", **some_of(NAMES, f"the first {len(SMALLEST)}"))
    sets.add_argument(
        "--full",
        action="store_true",
        help=f"all {len(NAMES)} data sets; the last three take two days on one core",
    )
    parser.add_argument(
        "--results",
        metavar="FILE",
        help="keep each finished job in this table, and go on from those that it has",
    )


def reproduce(options: argparse.Namespace, executor: Executor | None) -> Report:
    """Run the experiments, printing each row when it is done, unless for JSON."""
    begun: set[str] = set()

    def show(experiment: str, result: Any) -> None:
        layout = LAYOUTS[experiment]
        if not begun:
            print(PREFACE)
        if experiment not in begun:
            print(*layout.heading(), sep="\n")
        begun.add(experiment)
        print(result.dataset, *layout.rows(result), sep="\n", flush=True)

    jobs = _JobCounter()
    report = fuzzy_min_max.reproduce(
        options.data,
        experiments=options.experiments,
        datasets=NAMES if options.full else options.datasets or SMALLEST,
        executor=executor,
        progress=progress if options.json else None,
        on_result=None if options.json else show,
        results=options.results,
        on_job=jobs.count,
        models=options.models,
    )
    if options.results is not None:
        remark(f"{jobs.run} jobs were run and added to {options.results}")
    return report


class _JobCounter:
    """Counts the jobs, and says how far they are if a row is long in coming."""

    def __init__(self) -> None:
        self.run, self._last_word = 0, time.monotonic()

    def count(self, message: str) -> None:
        self.run += 1
        if time.monotonic() - self._last_word > SECONDS_OF_SILENCE:
            progress(message)
            self._last_word = time.monotonic()


def lines(report: Report) -> Iterator[str]:
    """What follows the rows: the tests, and the conclusions."""
    if report.models:
        yield from _own_models(report)
    for methods, tests in report.rank_tests.items():
        yield from _tests(methods, tests)
    yield f"\nTable I. The {len(report.datasets)} of the paper's 16 sets that were run"
    header = ["data set", "rows", "features", "classes"]
    yield from table(header, map(astuple, report.datasets))
    yield "\nThe paper's conclusions, on those sets"
    for experiment, conclusions in report.claims.items():
        yield experiment
        for c in conclusions:
            yield from textwrap.wrap(
                f"{c.claim}: {c.measured}.",
                width=80,
                initial_indent=f"  {'tie' if c.tied else VERDICTS[c.recurs]:<12}",
                subsequent_indent=" " * 14,
            )
    if left := [key for key in EXPERIMENTS if key not in report.experiments]:
        extra = " (`classifiers` needs the `scikit` extra)" * ("classifiers" in left)
        yield from ["", *textwrap.wrap(f"Not run: {', '.join(left)}{extra}.", width=80)]


def _own_models(report: Report) -> Iterator[str]:
    networks = {r.dataset: r.outcomes for r in report.results.get("networks", [])}
    yield "\nTable VI with your models. The mean share of errors over the four folds"
    yield from table(
        [
            "data set",
            *next(iter(networks.values()), []),
            *next(iter(report.models.values())),
        ],
        (
            [
                name,
                *(fixed(o.error) for o in networks.get(name, {}).values()),
                *own_cells(own),
            ]
            for name, own in report.models.items()
        ),
    )
    yield from own_failures(report.models)


def _tests(methods: str, tests: RankTests) -> Iterator[str]:
    number, test = "VIII" if methods == "networks" else "X", tests.iman_davenport
    yield f"\nTable {number}. The {methods} by their errors"
    ranks = ([method, fixed(rank, 3)] for method, rank in tests.mean_ranks.items())
    yield from table(["method", "mean rank"], ranks)
    least = min(tests.mean_ranks.values())
    best = [method for method, rank in tests.mean_ranks.items() if rank == least]
    if len(best) > 1:
        yield f"The best rank is a tie: {', '.join(best)}."
    F_F = "infinite" if test.statistic is None else fixed(test.statistic)
    yield f"Eq. (7): χ² = {fixed(tests.friedman.statistic)}"
    yield (
        f"Eq. (8): F = {F_F}, against F{test.degrees} = {fixed(test.critical_value)}; "
        f"p = {probability(test.p)}"
    )
    for number, (control, verdicts) in zip(
        ("XI", "XII"), tests.holm.items(), strict=False
    ):
        yield f"\nTable {number}. Holm against {control}; z > 0 ranks behind it"
        yield from table(*holm_rows(verdicts, tests.methods))
