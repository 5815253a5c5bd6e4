"""Run several models on several files, and test whether they differ."""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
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
from reference.cli.flags import with_flags
from reference.cli.output import aside, print_json, progress, remark
from reference.cli.reading import placed, read_dataset, remark_on_order, suggest_min_max
from reference.cli.workers import add_jobs, workers
from reference.common.checks import check_share
from reference.common.errors import InputError, collected_warnings
from reference.common.tables import Table
from reference.common.wording import briefly, fixed
from reference.datasets import Dataset
from reference.experiments import Study, study
from reference.experiments.folds import SCORES
from reference.experiments.studies import MEASURES, file_names


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="CSV, KEEL or ARFF")
    several_models.add_options(parser, True, "the models; give --model once for each")
    shared.add_selector(parser, "inside each learning fold, for every model")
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
    models = several_models.chosen_models(options)
    _check_before_the_work(list(models), options)
    selector = _chosen_selector(options)
    method, make_splits = validation_options.chosen(options)
    datasets = {
        name: read_dataset(path, options)
        for name, path in zip(file_names(options.files), options.files, strict=True)
    }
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
    _remark_on(result, datasets, options)
    steps = [f"{name}: {several_models.described(m)}" for name, m in models.items()]
    steps += [f"Selection: {selector!r}"] if selector else []
    flags = [f for f in ("impute", "one_hot", "min_max") if getattr(options, f)]
    steps += [f"Preprocessing: {', '.join(flags).replace('_', '-')}"] if flags else []
    _report(result, [*steps, f"Validation: {method}"], options)


def _check_before_the_work(names: list[str], options: argparse.Namespace) -> None:
    check_share("alpha", options.alpha)
    if options.control is not None:
        significance.position_of(options.control, names)
    plot.check(options.plot, *options.files, *filter(None, [options.results]))
    if options.plot and (len(names) < 2 or len(options.files) < 2):
        raise InputError("--plot needs at least 2 models and 2 files to compare")
    for path, count in Counter(map(os.path.realpath, options.files)).items():
        if count > 1:
            raise InputError(f"{path} is given {count} times")


def _chosen_selector(options: argparse.Namespace) -> Any:
    if not options.select:
        return None
    typed = [text for choice in options.models for text in choice.set]
    own = [text for text in typed if text.strip().startswith(shared.SELECT)]
    names = Counter(text.partition("=")[0].strip() for text in set(own))
    if twice := [name for name, count in names.items() if count > 1]:
        raise InputError(
            f"--set {twice[0]} has several values, but --select is the same for all "
            "models"
        )
    return shared.chosen_selector(
        argparse.Namespace(select=options.select, model="-", set=own)
    )


def _remark_on(
    result: Study, datasets: Mapping[str, Dataset], options: argparse.Namespace
) -> None:
    choices = several_models.choices(options)
    places = defaultdict(list)
    for name, row in result.cells.items():
        for model, cell in row.items():
            own = choices[model].within(options)
            for fault in [cell.error] if cell.error else cell.warnings:
                said = with_flags(str(placed(fault, datasets[name])), own, fault.owner)
                places[model, " failed" * bool(cell.error), said].append(name)
    for (model, failed, said), names in places.items():
        remark(f"warning: {model}{failed} on {briefly(names)}: {said}")
    if all(cell.error for row in result.cells.values() for cell in row.values()):
        raise InputError("every model failed on every file")
    suggest_min_max([c.model for c in choices.values()], datasets.values(), options)
    if options.measure in SCORES.keys() - {"accuracy"}:
        _remark_on_small_classes(result, datasets)
    if options.results is not None:
        remark(
            f"{result.run} folds were run, and the finished are in {options.results}"
        )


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


def _report(result: Study, protocol: list[str], options: argparse.Namespace) -> None:
    measure, higher = result.measure, result.measure in SCORES
    means = {
        name: {model: cell.scores.get(measure) for model, cell in row.items()}
        for name, row in result.cells.items()
    }
    scores, tests = score_tables.complete(means), None
    if options.control is not None and options.control.lower() not in map(
        str.lower, scores.methods
    ):
        options.control = None  # it has failed everywhere, as was said
    if len(scores.methods) > 1 and len(scores.table) > 1:
        tests = significance.Tests(scores, higher, options)
    else:
        remark("remark: the tests need the scores of at least 2 models on 2 files")
    if options.json:
        print_json(_as_json(result, protocol, tests))
    else:
        failed = frozenset(
            (name, m) for name, row in result.cells.items() for m in row if row[m].error
        )
        blocks: list[Block] = [*protocol, ""]
        main = score_tables.for_csv(means, higher)
        if options.by_fold:
            main = Table(
                ["data set", "fold", *next(iter(means.values()))],
                list(_by_fold(result)),
            )
            blocks += [main, ""]
        blocks += score_tables.blocks(means, measure, higher, failed)
        blocks += ["", *tests.blocks(wrap=options.format == "text")] if tests else []
        documents.print_document(blocks, main, options.format)
    if tests and options.plot:
        plot.save(options.plot, tests.diagram)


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
