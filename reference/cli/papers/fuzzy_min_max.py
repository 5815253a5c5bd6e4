"""The fuzzy min-max paper on the command line: its tour, and `reproduce`."""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from typing import Any

from reference import datasets
from reference.cli.output import progress, remark
from reference.cli.papers.paper import Paper, some_of
from reference.common.wording import fixed
from reference.estimators.fuzzy_min_max import Agglo2, OnlineGFMM
from reference.evaluation import stratified_k_fold
from reference.experiments import fuzzy_min_max, validate
from reference.experiments.beside import Models
from reference.experiments.fuzzy_min_max import Report
from reference.experiments.fuzzy_min_max.folds import NAMES, SMALLEST
from reference.experiments.fuzzy_min_max.pictures import figures
from reference.experiments.fuzzy_min_max.report import lines
from reference.experiments.fuzzy_min_max.rows import LAYOUTS, PREFACE
from reference.experiments.fuzzy_min_max.study import EXPERIMENTS
from reference.fuzzy_min_max import incremental
from reference.fuzzy_min_max.boxes import on_a_line

SECONDS_OF_SILENCE = 30


def tour() -> Iterator[str]:
    """A few lines that show the method at work."""
    patterns = on_a_line([0, 0.5, 0.75, 0.25], "aabb")
    before, after = (incremental.learn(patterns[:m], theta=0.5).boxes for m in (3, 4))
    yield "Each class grows boxes. Where two classes overlap, both give way:"
    yield f"  {before[0]} and {before[1]}, then b at {patterns[-1].v[0]}"
    yield f"  gives {after[0]} and {after[1]}"

    iris = datasets.iris()
    splits = stratified_k_fold(iris.y)
    yield "Iris, with no side longer than θ = 0.26 of its feature's range:"
    for name, model in ("one row at a time", OnlineGFMM()), ("by merging", Agglo2()):
        boxes = len(model.fit(iris.X, iris.y).boxes_)
        accuracy = fixed(validate(model, iris.X, iris.y, splits).accuracy)
        yield f"  {name}, {boxes} boxes; accuracy over 5 folds {accuracy}"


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


def reproduce(
    options: argparse.Namespace, models: Models, executor: Executor | None
) -> Report:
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
        models=models,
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


PAPER = Paper("Fuzzy min-max networks", tour, add_options, reproduce, lines, figures)
