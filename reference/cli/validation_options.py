"""The options by which `evaluate` and `study` split the rows."""

import argparse
from functools import partial

from reference import evaluation
from reference.common.errors import InputError
from reference.evaluation.validation import MAX_INDICES
from reference.experiments.splits import MakeSplits

METHODS = ("k-fold", "5x2", "hold-out", "leave-one-out", "resubstitution")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--validation",
        type=str.lower,
        choices=METHODS,
        default="k-fold",
        help="default: %(default)s",
    )
    parser.add_argument("--folds", type=int, help="for k-fold (default: 5)")
    parser.add_argument(
        "--inner-folds",
        type=int,
        default=3,
        metavar="N",
        help="for the search of --grid, inside each learning part (default: "
        "%(default)s)",
    )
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


def chosen(options: argparse.Namespace) -> tuple[str, MakeSplits]:
    """The validation method in words, and as a function of the labels."""
    method, seed, limit = options.validation, options.seed, options.max_indices
    if method == "k-fold":
        folds = 5 if options.folds is None else options.folds
        return f"stratified {folds}-fold cross-validation, seed {seed}", partial(
            evaluation.stratified_k_fold, folds=folds, seed=seed, max_indices=limit
        )
    if options.folds is not None:
        raise InputError(f"--folds goes with k-fold, not with {method}")
    if method == "5x2":
        five_by_two = partial(evaluation.five_by_two, seed=seed)
        return f"5 × 2 cross-validation, seed {seed}", five_by_two
    if method == "hold-out":
        return f"30% hold-out, seed {seed}", partial(evaluation.hold_out, seed=seed)
    if method == "leave-one-out":
        return method, partial(evaluation.leave_one_out, max_indices=limit)
    return method, evaluation.resubstitution
