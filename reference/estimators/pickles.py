"""Pickled estimators, which must answer in every later release as they did at first."""

from typing import Any

# A pickle with no format is of format 1, which commits 3a4c221 and 1235e74 wrote.
FORMAT = 2
# The attributes that format 1 may lack, by class, with values that keep its answers.
_ABSENT_IN_FORMAT_1: dict[str, dict[str, Any]] = {
    "Preprocessor": {"min_max": False},
    "LernmatrixTau9": {"_cuts_queries": True, "_counts_ties": False},
    "RankedKNN": {"_ranks": None},
}


def state_of(estimator: Any) -> dict[str, Any]:
    """What a pickle holds: the estimator's attributes, and the number of the format."""
    return {**vars(estimator), "_format": FORMAT}


def restore(estimator: Any, state: dict[str, Any]) -> None:
    """Give the estimator the attributes that a pickle of any format holds."""
    attributes = vars(estimator)
    attributes.update(state)
    if attributes.pop("_format", 1) == 1:
        for kind in type(estimator).__mro__:
            attributes.update(_ABSENT_IN_FORMAT_1.get(kind.__name__, {}) | attributes)
        # In format 1 the defaults were those of the papers' functions. A genetic
        # selector with a classifier of its own has no default that has changed.
        if attributes.get("classifier") is None:
            estimator._undo_departures()
