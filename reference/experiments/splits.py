"""Turning a user's splits into ours, and splitting data that has unlabelled rows."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from operator import index
from typing import Any

from reference.common.aliases import Label
from reference.common.errors import InputError, blamed_on
from reference.evaluation import Split
from reference.experiments.any_estimator import fresh

MakeSplits = Callable[[list[Label]], Iterable[Any]]


def as_splits(splits: Any, X: Any, labels: Sequence[Label]) -> list[Split]:
    """Splits from pairs of indices, or from a splitter such as scikit-learn's.

    >>> as_splits([((0, 1), range(2, 4))], None, "abab")
    [Split(learning=[0, 1], testing=[2, 3])]
    """
    if not is_ready_made(splits):
        if not hasattr(splits, "split"):
            raise InputError(
                "`splits` must list pairs of learning and testing rows, as "
                f"stratified_k_fold(y) does, or be a splitter; it is {splits!r}"
            )
        with blamed_on(f"{type(splits).__name__}.split"):
            splits = list(fresh(splits).split(X, labels))
    found = [_as_split(pair, len(labels)) for pair in splits]
    if not found:
        raise InputError("there are no splits")
    return found


def is_ready_made(splits: Any) -> bool:
    """Whether these are pairs of indices already, rather than a splitter."""
    return isinstance(splits, Iterable) and not hasattr(splits, "get_n_splits")


def _as_split(pair: Any, rows: int) -> Split:
    with suppress(TypeError, ValueError):
        L, T = (p.tolist() if hasattr(p, "tolist") else list(p) for p in pair)
        if all(-rows <= index(i) < rows and type(i) is not bool for i in [*L, *T]):
            return Split(L, T)
    raise InputError(
        "a split must be two lists of rows, to learn and to test, each by its position "
        f"from 0 to {rows - 1}"
    )


def split_labelled_rows(make: MakeSplits, labels: Sequence[Label]) -> list[Split]:
    """Split the labelled rows. Each split learns from all the unlabelled ones too.

    >>> from reference.evaluation import leave_one_out
    >>> split_labelled_rows(leave_one_out, ["a", None, "b"])[0]
    Split(learning=[1, 2], testing=[0])
    """
    known = [i for i, label in enumerate(labels) if label is not None]
    unknown = [i for i, label in enumerate(labels) if label is None]
    splits = as_splits(make([labels[i] for i in known]), None, known)
    if not unknown:
        return splits
    return [
        Split(sorted([*(known[k] for k in L), *unknown]), [known[k] for k in T])
        for L, T in splits
    ]
