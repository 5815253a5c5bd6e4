"""Cross-validate a model on a file."""

import argparse
from collections import Counter
from collections.abc import Iterator
from statistics import mean
from typing import Any

from reference import evaluation
from reference.cli import documents, validation_options
from reference.cli import options as shared
from reference.cli.documents import Block
from reference.cli.models import Choice, parameters
from reference.cli.output import aside, print_json, progress, remark
from reference.cli.reading import (
    Reader,
    placed_in,
    remark_on_order,
    suggest_min_max,
)
from reference.cli.score_tables import in_words
from reference.cli.several_models import described
from reference.cli.workers import add_jobs, workers
from reference.common.tables import Table
from reference.common.wording import fixed
from reference.experiments import (
    FoldResult,
    Score,
    Selection,
    Validation,
    validate,
)
from reference.experiments.folds import COSTS, SCORES
from reference.experiments.splits import split_labelled_rows

_MOST_CLASSES_SHOWN = 40
_VARYING = ("bytes", "seconds", "test_seconds")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV, KEEL or ARFF file")
    shared.add_model_options(parser)
    parser.add_argument("--grid", action="append", default=[], **shared.GRID)
    shared.add_selector(parser, "inside each learning fold")
    validation_options.add_options(parser)
    parser.add_argument(
        "--by-fold",
        action="store_true",
        help="also give each fold's measures, times and size",
    )
    add_jobs(parser)
    documents.add_format(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def run(options: argparse.Namespace) -> None:
    choice = Choice.of(options)
    model = choice.method(options.inner_folds, options.jobs)
    selector = choice.selector() if choice.select else None
    data = Reader.of(options, choice).dataset(options.file)
    method, make_splits = validation_options.chosen(options)
    splits = split_labelled_rows(make_splits, data.y)
    if unlabelled := data.y.count(None):
        method += f", learning from {unlabelled} unlabelled rows too"
    with placed_in(data), aside(), workers(options.jobs) as executor:
        result = validate(
            model,
            data.X,
            data.y,
            splits,
            selector=selector,
            preprocessor=shared.chosen_preprocessor(options),
            executor=executor,
            progress=progress,
            nominal=data.nominal,
        )
    remark_on_order(model, data)
    if not options.min_max:
        suggest_min_max([choice], [data])
    if result.selection:
        _warn_of_losses(result.selection, len(splits))
    ratio = evaluation.imbalance_ratio(data.y)
    if options.json:
        params = parameters(choice.estimator())
        run = {"model": options.model, "params": params, "validation": method}
        if options.grid:
            unsearched = {n: v for n, v in params.items() if n not in model.grid}
            run |= {"params": unsearched, "grid": model.grid}
        if selector:
            run |= {"select": options.select}
            run |= {"select_params": parameters(selector)}
        size = {"rows": len(data.X), "feature_names": data.feature_names}
        size |= {"target": data.target_name}
        # Unless times are asked for, the same command gives the same bytes.
        hidden = () if options.by_fold else _VARYING
        folds = [
            {n: v for n, v in vars(f).items() if n not in hidden} for f in result.folds
        ]
        print_json(
            {**run, **size, "imbalance_ratio": ratio, **vars(result), "folds": folds}
        )
        return
    steps = f"{selector!r}, then {described(model)}" if selector else described(model)
    main = Table(["measure", "value", "note"], _measures(result), words=True)
    blocks: list[Block] = [
        f"{len(data.X)} rows, {len(data.feature_names)} features, "
        f"{len(set(data.y) - {None})} classes in {data.target_name!r}, "
        f"imbalance ratio {fixed(ratio, 2)}",
        f"{steps}, {method}",
        "",
        # On a terminal these rows explain themselves, and need no headings.
        *(main.lines()[1:] if options.format == "text" else [main]),
        "",
        *_classes(result),
    ]
    if options.by_fold:
        main, with_means = _by_fold(result.folds)
        blocks += ["", with_means]
    documents.print_document(blocks, main, options.format)


def _warn_of_losses(selection: Selection, folds: int) -> None:
    for label, count in selection.folds_without_class.items():
        remark(
            f"warning: no row of class {label!r} is kept in {count} of {folds} folds"
        )


def _measures(result: Validation) -> Iterator[list[str]]:
    pooled = f"pooled over {result.tested} predictions"
    yield ["accuracy", fixed(result.accuracy), pooled]
    yield ["balanced accuracy", fixed(result.balanced_accuracy), pooled]
    if result.mean_balanced_accuracy is None:
        yield ["", "", "a fold lacks a class, so no mean over folds is given"]
    else:
        yield [
            "balanced accuracy",
            fixed(result.mean_balanced_accuracy),
            "mean over folds",
        ]
    for name in "f1", "geometric_mean", "kappa":
        yield [in_words(name), fixed(getattr(result, name)), pooled]
    note = "accuracy of always answering it"
    if result.accuracy < result.majority_accuracy:
        note += ", which beats the model"
    yield ["majority class", fixed(result.majority_accuracy), note]
    if selection := result.selection:
        rows = f"{selection.kept} of {selection.offered} learning rows kept"
        yield ["retention", fixed(selection.retention), f"{rows}, over all folds"]
    if sizes := [fold.size for fold in result.folds if fold.size is not None]:
        yield ["size", fixed(mean(sizes), 1), "boxes or rows stored, mean over folds"]
    if result.ties:
        yield ["ties", str(result.ties), "each settled by the model's tie rule"]
    settings = Counter(_setting(fold) for fold in result.folds if fold.params)
    for setting, count in settings.most_common():
        yield ["folds that chose", str(count), setting]


def _setting(fold: FoldResult) -> str:
    return " ".join(f"{name}={value}" for name, value in fold.params.items())


def _classes(result: Validation) -> Iterator[Block]:
    classes = result.classes
    rates = {
        k: [fixed(c.sensitivity), fixed(c.specificity)] for k, c in classes.items()
    }
    if len(classes) > _MOST_CLASSES_SHOWN:
        sizes = Counter({k: sum(c.answers.values()) for k, c in classes.items()})
        rows = [[label, size, *rates[label]] for label, size in sizes.most_common(20)]
        yield Table(["class", "tested", "sensitivity", "specificity"], rows)
        yield f"These are the 20 largest of {len(sizes):,} classes; --json has all."
        return
    answers = list(dict.fromkeys(a for c in classes.values() for a in c.answers))
    yield Table(
        ["true \\ predicted", *answers, "sensitivity", "specificity"],
        [[k, *(c.answers[a] for a in answers), *rates[k]] for k, c in classes.items()],
    )


def _by_fold(folds: list[FoldResult]) -> tuple[Table, Table]:
    """A row for each fold; and the same with two more, the means and deviations."""

    def shown(value: Any) -> object:
        return value if isinstance(value, int) else fixed(value)

    columns: dict[str, list[object]] = {}
    for name in "tested", *SCORES, *COSTS:
        values = [getattr(fold, name) for fold in folds]
        score = Score.of(values)
        over_folds = [score.mean, score.deviation] if score else [None, None]
        columns[in_words(name)] = [*map(shown, values), *map(fixed, over_folds)]
    if folds[0].params:
        columns["chosen"] = [*map(_setting, folds), "", ""]
    names = [*range(1, len(folds) + 1), "mean", "deviation"]
    whole = Table(["fold", *columns], zip(names, *columns.values(), strict=True))
    return Table(whole.header, whole.rows[:-2]), whole
