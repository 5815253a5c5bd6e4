"""Cross-validate a model on a file."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence

from reference import evaluation
from reference.cli import options as shared
from reference.cli.output import fixed, print_json, print_lines, progress, remark, table
from reference.cli.reading import placed_in, read_dataset
from reference.cli.workers import add_jobs, workers
from reference.common.aliases import Label
from reference.common.errors import InputError
from reference.evaluation.validation import MAX_INDICES
from reference.experiments import Selection, Validation, validate

METHODS = ("k-fold", "5x2", "hold-out", "leave-one-out", "resubstitution")
_MOST_CLASSES_SHOWN = 40


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV, KEEL or ARFF file")
    shared.add_model_options(parser)
    parser.add_argument(
        "--select",
        action=shared.Once,
        type=str.lower,
        choices=shared.SELECTORS,
        help="select instances inside each learning fold; its parameters are set as "
        "in --set select.k=3",
    )
    parser.add_argument(
        "--validation",
        type=str.lower,
        choices=METHODS,
        default="k-fold",
        help="default: %(default)s",
    )
    parser.add_argument("--folds", type=int, help="for k-fold (default: 5)")
    parser.add_argument(
        "--seed", type=int, default=0, help="for the shuffle (default: 0)"
    )
    parser.add_argument(
        "--max-indices",
        type=int,
        default=MAX_INDICES,
        metavar="N",
        help="the limit on rows times folds (default: %(default)s)",
    )
    add_jobs(parser)
    shared.add_json(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def run(options: argparse.Namespace) -> None:
    model = shared.chosen_model(options)
    selector = shared.chosen_selector(options) if options.select else None
    data = read_dataset(options.file, options)
    method, splits = _labelled_splits(data.y, options)
    with placed_in(data), workers(options.jobs) as executor:
        result = validate(
            model,
            data.X,
            data.y,
            splits,
            selector=selector,
            preprocessor=shared.chosen_preprocessor(options, data),
            executor=executor,
            progress=progress,
        )
    if result.selection:
        _warn_of_losses(result.selection, len(splits))
    ratio = evaluation.imbalance_ratio(data.y)
    if options.json:
        run = {
            "model": options.model,
            "params": model.get_params(),
            "validation": method,
        }
        if selector:
            run |= {"select": options.select}
            run |= {"select_params": shared.parameters(selector)}
        size = {"rows": len(data.X), "feature_names": data.feature_names}
        size |= {"target": data.target_name}
        print_json({**run, **size, "imbalance_ratio": ratio, **vars(result)})
        return
    print(
        f"{len(data.X)} rows, {len(data.feature_names)} features, "
        f"{len(set(data.y) - {None})} classes in {data.target_name!r}, "
        f"imbalance ratio {fixed(ratio, 2)}"
    )
    steps = f"{selector!r}, then {model!r}" if selector else repr(model)
    print(f"{steps}, {method}\n")
    print_lines(_report(result))


def _labelled_splits(
    labels: Sequence[Label], options: argparse.Namespace
) -> tuple[str, list[evaluation.Split]]:
    """The splits of the labelled rows. Each learns from all the unlabelled ones too."""
    known = [i for i, label in enumerate(labels) if label is not None]
    unknown = [i for i, label in enumerate(labels) if label is None]
    method, splits = _splits([labels[i] for i in known], options)
    if not unknown:
        return method, splits
    return f"{method}, learning from {len(unknown)} unlabelled rows too", [
        evaluation.Split(
            sorted([*(known[k] for k in split.learning), *unknown]),
            [known[k] for k in split.testing],
        )
        for split in splits
    ]


def _splits(
    labels: Sequence[Label], options: argparse.Namespace
) -> tuple[str, list[evaluation.Split]]:
    """The validation method in words, and its splits."""
    method, seed = options.validation, options.seed
    limit = {"max_indices": options.max_indices}
    if method == "k-fold":
        folds = 5 if options.folds is None else options.folds
        splits = evaluation.stratified_k_fold(labels, folds, seed, **limit)
        return f"stratified {folds}-fold cross-validation, seed {seed}", splits
    if options.folds is not None:
        raise InputError(f"--folds goes with k-fold, not with {method}")
    if method == "5x2":
        splits = evaluation.five_by_two(labels, seed)
        return f"5 × 2 cross-validation, seed {seed}", splits
    if method == "hold-out":
        return f"30% hold-out, seed {seed}", evaluation.hold_out(labels, 0.3, seed)
    if method == "leave-one-out":
        return method, evaluation.leave_one_out(labels, **limit)
    return method, evaluation.resubstitution(labels)


def _warn_of_losses(selection: Selection, folds: int) -> None:
    for label, count in selection.folds_without_class.items():
        remark(
            f"warning: no row of class {label!r} is kept in {count} of {folds} folds"
        )


def _report(result: Validation) -> Iterator[str]:
    pooled = f"pooled over {result.tested} predictions"
    yield f"accuracy           {fixed(result.accuracy)}  {pooled}"
    yield f"balanced accuracy  {fixed(result.balanced_accuracy)}  {pooled}"
    if result.mean_balanced_accuracy is None:
        yield "                   a fold lacks a class, so no mean over folds is given"
    else:
        by_fold = fixed(result.mean_balanced_accuracy)
        yield f"balanced accuracy  {by_fold}  mean over folds"
    if selection := result.selection:
        rows = f"{selection.kept} of {selection.offered} learning rows kept"
        yield f"retention          {fixed(selection.retention)}  {rows}, over all folds"
    if result.ties:
        yield f"ties               {result.ties}, each settled by the model's tie rule"
    yield ""
    if len(result.classes) > _MOST_CLASSES_SHOWN:
        yield from _largest_classes(result)
        return
    answers = next(iter(result.classes.values())).answers
    yield from table(
        ["true \\ predicted", *answers, "sensitivity", "specificity"],
        (
            [label, *c.answers.values(), fixed(c.sensitivity), fixed(c.specificity)]
            for label, c in result.classes.items()
        ),
    )


def _largest_classes(result: Validation) -> Iterator[str]:
    sizes = Counter(
        {label: sum(c.answers.values()) for label, c in result.classes.items()}
    )
    shown = [
        (label, size, result.classes[label]) for label, size in sizes.most_common(20)
    ]
    yield from table(
        ["class", "tested", "sensitivity", "specificity"],
        (
            [label, n, fixed(c.sensitivity), fixed(c.specificity)]
            for label, n, c in shown
        ),
    )
    yield f"These are the 20 largest of {len(sizes):,} classes; --json gives them all."
