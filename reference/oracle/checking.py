"""Putting cases to a candidate: the fixed ones, then generated ones, shrunk."""

import importlib.util
import json
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from reference.common.checks import check_integer, check_number
from reference.common.errors import InputError
from reference.oracle.candidates import Ask, Fault, as_json, in_python
from reference.oracle.contract import Answer, Case, Contract, Undecided
from reference.oracle.contracts import contract_named
from reference.oracle.report import CheckFailed, Failure, Report
from reference.oracle.shapes import misfit
from reference.oracle.shrinking import smallest_failing

EXAMPLES = 500
TOLERANCE = 1e-9
LOOSE = 1e-4


def check(
    name: str,
    candidate: Any,
    *,
    examples: int = EXAMPLES,
    seed: int = 0,
    tolerance: float = TOLERANCE,
    strict: bool = False,
    cases: Iterable[Case] | None = None,
) -> Report:
    """Judge a function of a case, or an estimator, by the contract of this name.

    It raises `CheckFailed`, an `AssertionError`, if the candidate fails. The fixed
    cases come first, then up to `examples` generated ones. `cases` replaces both.
    `strict` refuses the other answers that a tie allows.

    >>> from reference.estimators import LernmatrixTau9
    >>> check("lm-tau9", LernmatrixTau9(), examples=20).passed
    True
    """
    __tracebackhide__ = True  # pytest then shows the report alone
    contract = contract_named(name)
    options = f", tolerance={tolerance}" * (tolerance != TOLERANCE)
    options += ", strict=True" * strict
    report = examine(
        contract,
        in_python(contract, candidate),
        Settings(examples, seed, tolerance, strict),
        cases,
        lambda case: f"check({name!r}, candidate, cases=[{case!r}]{options})",
    )
    if report.failure:
        raise CheckFailed(report)
    return report


@dataclass(frozen=True)
class Settings:
    """The options of `check`."""

    examples: int
    seed: int
    tolerance: float
    strict: bool

    def __post_init__(self) -> None:
        check_integer("examples", self.examples, 0)
        check_integer("seed", self.seed, 0)
        check_number("tolerance", self.tolerance, 0)


def examine(
    contract: Contract,
    ask: Ask,
    settings: Settings,
    cases: Iterable[Case] | None,
    replay: Callable[[Case], str],
) -> Report:
    """The report on a candidate, whether it passes or not."""
    trials = _Trials(contract, ask, settings)
    if cases is None:
        fixed = [aim.case for aim in contract.fixed]
    else:
        fixed = [_validated(contract, case) for case in cases]
    failing = next(filter(trials.fails, fixed), None)
    put, remarks = len(trials.counted), []
    if failing is None and cases is None and settings.examples:
        if importlib.util.find_spec("hypothesis"):
            failing = smallest_failing(
                contract.name, trials.fails, settings.examples, settings.seed
            )
        else:
            remarks.append(
                "Only the fixed cases ran. The others need the `oracle` extra: "
                'pip install ".[oracle]" in a clone.'
            )
    kinds = Counter(outcome.kind for outcome in trials.counted)
    reasons = sorted({o.detail for o in trials.counted if o.kind == "undecided"})
    if kinds["undecided"] == len(trials.counted):
        raise InputError(f"nothing was checked: {'; '.join(reasons) or 'no cases'}")
    return Report(
        contract.name,
        settings.seed,
        fixed=put,
        generated=len(trials.counted) - put,
        same=kinds["same"],
        allowed=kinds["allowed"],
        undecided=kinds["undecided"],
        ties=contract.ties,
        remarks=remarks + [f"Undecided: {reason}." for reason in reasons],
        failure=None if failing is None else trials.failure(failing, replay(failing)),
    )


@dataclass(frozen=True)
class _Outcome:
    kind: str
    detail: str = ""
    answer: Answer = None

    @property
    def fails(self) -> bool:
        return self.kind not in ("same", "allowed", "undecided")


class _Trials:
    """Asks each case once, so that even a random candidate can be shrunk.

    `counted` has the outcomes up to the first failure; the rest serve to shrink it.
    """

    def __init__(self, contract: Contract, ask: Ask, settings: Settings) -> None:
        self._contract, self._ask, self._settings = contract, ask, settings
        self._outcomes: dict[str, _Outcome] = {}
        self._gone = False
        self.counted: list[_Outcome] = []

    def fails(self, case: Case) -> bool:
        key = json.dumps(case)
        if key not in self._outcomes:
            if self._gone:
                return False
            self._outcomes[key] = self._outcome(case)
            if not (self.counted and self.counted[-1].fails):
                self.counted.append(self._outcomes[key])
        return self._outcomes[key].fails

    def failure(self, case: Case, replay: str) -> Failure:
        contract, outcome = self._contract, self._outcomes[json.dumps(case)]
        aim = next((aim for aim in contract.fixed if aim.case == case), None)
        detail, decisions = outcome.detail, contract.decisions_in(case)
        if self._is_near(case, outcome):
            aim, detail = None, f"A tolerance of {LOOSE:g} would let this answer pass."
            decisions = [contract.exactness] if contract.exactness else []
        return Failure(
            outcome.kind,
            detail,
            case,
            expected=as_json(contract.solve(case)),
            answer=outcome.answer,
            item=contract.item,
            decisions=decisions,
            mistake=str(aim) if aim else None,
            replay=replay,
        )

    def _outcome(self, case: Case) -> _Outcome:
        try:
            return self._judged(case, self._ask(case))
        except Undecided as reason:
            return _Outcome("undecided", str(reason))
        except Fault as fault:
            self._gone = fault.final
            return _Outcome(fault.kind, fault.detail)

    def _judged(self, case: Case, answer: Answer) -> _Outcome:
        contract, tolerance = self._contract, self._settings.tolerance
        if fault := misfit(answer, contract.shape(case)):
            return _Outcome("wrong shape", fault, answer)
        verdict = contract.judge(case, answer, tolerance)
        if verdict == "allowed" and self._settings.strict:
            if contract.judge(case, answer, tolerance, strict=True) == "wrong":
                detail = (
                    f"Only `strict` refuses it. Allowed otherwise: {contract.ties}.\n"
                    "The choice among them is ours, not the paper's."
                )
                return _Outcome("other tie rule", detail, answer)
        return _Outcome(verdict, answer=answer)

    def _is_near(self, case: Case, outcome: _Outcome) -> bool:
        with suppress(Undecided):
            if outcome.kind == "wrong":
                return self._contract.judge(case, outcome.answer, LOOSE) != "wrong"
        return False


def _validated(contract: Contract, given: Any) -> Case:
    try:
        case: Case = as_json(given)
        shape = contract.shape(case)
        if fault := misfit(as_json(contract.solve(case)), shape, "our own answer"):
            raise InputError(fault)
        contract.decisions_in(case)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(
            f"that is no case of {contract.name}: {cause}. {contract.asks}"
        ) from None
    return case
