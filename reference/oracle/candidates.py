"""A candidate in Python, as a function from a case to a JSON answer."""

import copy
import dataclasses
import inspect
import json
import marshal
import traceback
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from reference.common.errors import InputError
from reference.estimators.base import Estimator
from reference.oracle.bounds import OutOfTime, within_bounds
from reference.oracle.contract import Answer, Case, Contract, Undecided


@dataclasses.dataclass(frozen=True)
class Candidate:
    """The program under test.

    `ask` gets its answer to a case, given whether the case is a large one. If it runs
    in a process of its own, `restart` makes it forget the earlier cases.
    """

    ask: Callable[[Case, bool], Answer]
    is_estimator: Callable[[], bool] = lambda: False
    restart: Callable[[], None] | None = None


class Fault(Exception):
    """The candidate gave no answer that can be judged."""

    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail


def in_python(contract: Contract, candidate: Any, timeout: float = 0) -> Candidate:
    """A way to ask a function of a case, or an estimator or its class.

    Its time is bounded unless `timeout` is 0, and on a large case so is its memory.
    """
    is_estimator = hasattr(candidate, "fit") or hasattr(candidate, "fit_resample")
    if is_estimator and contract.run_estimator is None:
        raise InputError(f"{contract.name} takes a function, not an estimator")
    if not (is_estimator or callable(candidate)):
        raise InputError(f"{candidate!r} is neither a function nor an estimator")

    def ask(case: Case, large: bool) -> Answer:
        case = marshal.loads(marshal.dumps(case, 2))  # a copy, which it may change
        try:
            with within_bounds(timeout, bounds_memory=large):
                if is_estimator and contract.run_estimator:
                    estimator = _configured(candidate, case)
                    if isinstance(estimator, Estimator):  # use the paper's settings
                        estimator._undo_departures()
                    answer = contract.run_estimator(estimator, case)
                else:
                    answer = candidate(case)
        except Undecided:
            raise
        except OutOfTime:
            raise Fault("hung", f"no answer came in {timeout:g} s") from None
        except MemoryError as error:
            raise Fault("out of memory", _described(error)) from None
        except (Exception, SystemExit) as error:
            raise Fault("crashed", _described(error)) from None
        try:
            return as_json(answer)
        except (TypeError, ValueError, OverflowError) as error:
            raise Fault("wrong shape", f"the answer is not JSON: {error}") from None

    return Candidate(ask, lambda: is_estimator)


def as_json(value: object) -> Any:
    """The value as JSON would carry it; arrays become lists, and fractions floats."""
    return json.loads(json.dumps(value, default=_plain))


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Fraction | Decimal):
        return float(value)
    if isinstance(value, set | frozenset | range):
        return list(value)
    if dataclasses.is_dataclass(value):
        return {f.name: getattr(value, f.name) for f in dataclasses.fields(value)}
    raise TypeError(f"it holds a {type(value).__name__}")


def _configured(candidate: Any, case: Case) -> Any:
    """A fresh estimator, with the case's parameters."""
    params = case.get("params", {})
    kind = candidate if isinstance(candidate, type) else type(candidate)
    settable = candidate is not kind and hasattr(candidate, "set_params")
    known = inspect.signature(kind).parameters
    if unknown := [name for name in params if name not in known]:
        if not any(p.kind is p.VAR_KEYWORD for p in known.values()):
            raise Undecided(f"the estimator has no parameter {unknown[0]!r}")
    if settable or (candidate is not kind and not params):
        estimator = copy.deepcopy(candidate)
        if params:
            estimator.set_params(**params)
        return estimator
    # Through the constructor, which may derive more from its parameters.
    given = {} if candidate is kind else vars(candidate)
    return kind(**{name: given[name] for name in known if name in given} | params)


def _described(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"
