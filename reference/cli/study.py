"""Run several models on several files, and test whether they differ."""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from reference.cli import (
    documents,
    plot,
    score_tables,
    several_models,
    significance,
    validation_options,
)
from reference.cli import options as shared
from reference.cli.documents import Block
from reference.cli.flags import Flags
from reference.cli.models import SELECT, Choice
from reference.cli.output import aside, print_json, progress, remark
from reference.cli.reading import (
    Reader,
    placed,
    remark_on_order,
    suggest_min_max,
)
from reference.cli.workers import add_jobs, workers
from reference.common.checks import check_share
from reference.common.errors import InputError, collected_warnings
from reference.common.tables import Table
from reference.common.wording import briefly, fixed
from reference.datasets import Dataset
from reference.estimators import Selector
from reference.experiments import Study, study
from reference.experiments.folds import SCORES
from reference.experiments.studies import MEASURES, file_names


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="CSV, KEEL or ARFF")
    several_models.add_options(parser, True, "the models; give --model once for each")
    shared.add_selector(parser, "inside each learning fold, for every model")
    shared.add_literal(parser)
    validation_options.add_options(parser)
    parser.add_argument(
        "--measure",
        type=shared.measure_name,
        choices=MEASURES,
        default="accuracy",
        help="for the table, the tests and any search (default: %(default)s)",
    )
    parser.add_argument(
        "--by-fold", action="store_true", help="also give that measure for each fold"
    )
    parser.add_argument(
        "--results",
        metavar="FILE",
        help="keep each finished fold in this table, and go on from those that it has",
    )
    add_jobs(parser)
    significance.add_options(parser)
    documents.add_format(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def run(options: argparse.Namespace) -> None:
    choices = several_models.choices(options.models, options.select, options.literal)
    models = {
        n: c.method(options.inner_folds, options.jobs) for n, c in choices.items()
    }
    request = significance.Request.of(options)
    plot.check(options.plot, *options.files, *filter(None, [options.results]))
    _check_before_the_work(list(models), options.files, request, bool(options.plot))
    selector = _selector_for_all(list(choices.values())) if options.select else None
    method, make_splits = validation_options.chosen(options)
    reader = Reader.of(options, *choices.values())
    paths = zip(file_names(options.files), options.files, strict=True)
    datasets = {name: reader.dataset(path) for name, path in paths}
    # Each cell keeps its own warnings, and those are restated below.
    with collected_warnings(), aside(), workers(options.jobs) as executor:
        result = study(
            models,
            datasets,
            make_splits,
            measure=options.measure,
            preprocessor=shared.chosen_preprocessor(options),
            selector=selector,
            results=options.results,
            executor=executor,
            progress=progress,
        )
    for name, row in result.cells.items():
        for model in (models[m] for m, cell in row.items() if not cell.error):
            remark_on_order(model, datasets[name])
    _remark_on_faults(result, datasets, choices, reader.flags)
    if not options.min_max:
        suggest_min_max(choices.values(), datasets.values())
    if options.measure in SCORES.keys() - {"accuracy"}:
        _remark_on_small_classes(result, datasets)
    if options.results is not None:
        remark(
            f"{result.run} folds were run, and the finished are in {options.results}"
        )
    steps = [f"{name}: {several_models.described(m)}" for name, m in models.items()]
    steps += [f"Selection: {selector!r}"] if selector else []
    flags = [f for f in ("impute", "one_hot", "min_max") if getattr(options, f)]
    steps += [f"Preprocessing: {', '.join(flags).replace('_', '-')}"] if flags else []
    protocol = [*steps, f"Validation: {method}"]
    tests = _tests(result, request)
    if options.json:
        print_json(_as_json(result, protocol, tests))
    else:
        _print_tables(result, protocol, tests, options.by_fold, options.format)
    if tests and options.plot:
        plot.save(options.plot, tests.diagram)


def _check_before_the_work(
    models: list[str], files: list[str], request: significance.Request, draws: bool
) -> None:
    check_share("alpha", request.alpha)
    if request.control is not None:
        significance.position_of(request.control, models)
    if draws and (len(models) < 2 or len(files) < 2):
        raise InputError("--plot needs at least 2 models and 2 files to compare")
    for path, count in Counter(map(os.path.realpath, files)).items():
        if count > 1:
            raise InputError(f"{path} is given {count} times")


def _selector_for_all(choices: list[Choice]) -> Selector:
    """The one selector, whose parameters may be set after any of the models."""
    own = {text for c in choices for text in c.set if text.strip().startswith(SELECT)}
    names = Counter(text.partition("=")[0].strip() for text in sorted(own))
    if twice := [name for name, count in names.items() if count > 1]:
        raise InputError(
            f"--set {twice[0]} has several values, but --select is the same for all "
            "models"
        )
    return replace(choices[0], model="", set=sorted(own)).selector()


def _remark_on_faults(
    result: Study,
    datasets: Mapping[str, Dataset],
    choices: Mapping[str, Choice],
    flags: Flags,
) -> None:
    """Give each error and warning once, with the data sets on which it arose."""
    places = defaultdict(list)
    for name, row in result.cells.items():
        for model, cell in row.items():
            own = Flags(flags.names, choices[model])
            who = f"{model} failed" if cell.error else model
            for fault in [cell.error] if cell.error else cell.warnings:
                said = own.restate(str(placed(fault, datasets[name])), fault.owner)
                places[who, said].append(name)
    for (who, said), names in places.items():
        remark(f"warning: {who} on {briefly(names)}: {said}")
    if all(cell.error for row in result.cells.values() for cell in row.values()):
        raise InputError("every model failed on every file")


def _remark_on_small_classes(result: Study, datasets: Mapping[str, Dataset]) -> None:
    lacking = [
        name
        for name, row in result.cells.items()
        if any(
            fold.tested > 1 and fold.classes < len(set(datasets[name].y) - {None})
            for cell in row.values()
            for fold in cell.folds
        )
    ]
    if lacking:
        remark(
            f"warning: on {briefly(lacking)} a fold lacks a class, and is measured on "
            "the other classes alone; fewer --folds may avoid that"
        )


def _means(result: Study) -> score_tables.Means:
    return {
        name: {model: cell.scores.get(result.measure) for model, cell in row.items()}
        for name, row in result.cells.items()
    }


def _tests(result: Study, request: significance.Request) -> significance.Tests | None:
    scores = score_tables.complete(_means(result))
    if len(scores.methods) < 2 or len(scores.table) < 2:
        remark("remark: the tests need the scores of at least 2 models on 2 files")
        return None
    if (request.control or "").lower() not in map(str.lower, scores.methods):
        request = replace(request, control=None)  # it has failed on every file
    return significance.Tests(scores, result.measure in SCORES, request)


def _print_tables(
    result: Study,
    protocol: list[str],
    tests: significance.Tests | None,
    by_fold: bool,
    form: str,
) -> None:
    means, higher = _means(result), result.measure in SCORES
    failed = frozenset(
        (name, m) for name, row in result.cells.items() for m in row if row[m].error
    )
    blocks: list[Block] = [*protocol, ""]
    main = score_tables.for_csv(means, higher)
    if by_fold:
        main = Table(
            ["data set", "fold", *next(iter(means.values()))], _by_fold(result)
        )
        blocks += [main, ""]
    blocks += score_tables.blocks(means, result.measure, higher, failed)
    if tests:
        blocks += ["", *tests.blocks(wrap=form == "text")]
    documents.print_document(blocks, main, form)


def _by_fold(result: Study) -> Iterator[list[object]]:
    for name, row in result.cells.items():
        for k in range(max(len(cell.folds) for cell in row.values())):
            values = (
                getattr(cell.folds[k], result.measure) if cell.folds else None
                for cell in row.values()
            )
            yield [name, k + 1, *map(fixed, values)]


def _as_json(
    result: Study, protocol: list[str], tests: significance.Tests | None
) -> dict[str, Any]:
    cells = {
        name: {
            model: {
                "scores": c.scores,
                "folds": c.folds,
                "error": c.error and str(c.error),
            }
            for model, c in row.items()
        }
        for name, row in result.cells.items()
    }
    about = {"protocol": protocol, "measure": result.measure}
    return {**about, "cells": cells, "tests": tests and tests.as_json()}
