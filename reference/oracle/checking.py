"""A whole check: the fixed cases, the small and the large ones, and the report."""

import json
import time
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from reference.common.errors import InputError
from reference.oracle.candidates import as_json
from reference.oracle.contract import Answer, Case
from reference.oracle.contracts import contract_named
from reference.oracle.extras import choose_extras
from reference.oracle.failures import describe_failure, rules_kept
from reference.oracle.generation import Cases, GrowingCases
from reference.oracle.given import check_params, validated
from reference.oracle.judging import Judge, Outcome
from reference.oracle.own_data import OwnData
from reference.oracle.parameters import with_params
from reference.oracle.programs import asking
from reference.oracle.report import CheckFailed, Report
from reference.oracle.settings import EXAMPLES, TIMEOUT, TOLERANCE, Settings
from reference.oracle.shrinking import Shrinker
from reference.oracle.sizes import Sizes

# As multiples of the timeout: an answer this slow ends a series of growing cases, and
# this total ends them all.
SLOW_ANSWER, SLOW_TOTAL = 0.2, 9


def check(
    name: str,
    candidate: Any,
    *,
    examples: int = EXAMPLES,
    seed: int = 0,
    tolerance: float = TOLERANCE,
    strict: bool = False,
    cases: Iterable[Case] | None = None,
    large: bool | None = None,
    also: str | Iterable[str] = (),
    data: Any = None,
    params: Mapping[str, Any] | None = None,
    keep_going: bool = False,
    timeout: float = TIMEOUT,
    max_rows: int | None = None,
    max_features: int | None = None,
    max_classes: int | None = None,
    max_magnitude: int | None = None,
    single_precision: bool = False,
) -> Report:
    """Test another implementation against the contract `name`, and return a `Report`.

    A contract states one task: its inputs, called cases, and the answers that count as
    correct. The `candidate` is a function from a case to its answer, an estimator or a
    `Program`. If it fails, `CheckFailed` is raised, which is an `AssertionError`. The
    contract's fixed cases are tried first, then small generated ones, then large ones.

    - `examples`: the most small cases to generate.
    - `seed`: fixes which cases are generated.
    - `tolerance`: how far a number in an answer may be from ours.
    - `strict`: if true, a tie must be broken our way, though others are allowed too.
    - `cases`, `data`: your own cases, or a data set to make cases from. Either one
      replaces all of the contract's own cases. The last case of `data` is all of it.
    - `params`: values for some parameters, which every case then has.
    - `keep_going`: if true, go on after a failure, and list the rules that are kept.
    - `large`: whether to try large cases. By default they are, unless `examples` is 0.
    - `also`: the names of optional kinds of input to try as well, or "all".
      Without it, an estimator is asked for all that it has, and any other candidate is
      offered queries.
    - `timeout`: the seconds allowed for one answer.
    - `max_rows`, `max_features`, `max_classes`, `max_magnitude`: the candidate's own
      limits. Cases beyond them are left out.
    - `single_precision`: declares that the candidate computes in 32-bit floats.

    >>> from reference.estimators import LernmatrixTau9
    >>> check("lm-tau9", LernmatrixTau9(), examples=20, large=False).passed
    True
    """
    __tracebackhide__ = True  # pytest then shows the report alone
    contract = contract_named(name)
    settings = Settings(
        examples=examples,
        seed=seed,
        tolerance=tolerance,
        strict=strict,
        also=also,
        params=as_json(params or {}),
        keep_going=keep_going,
        timeout=timeout,
        max_rows=max_rows,
        max_features=max_features,
        max_classes=max_classes,
        max_magnitude=max_magnitude,
        single_precision=single_precision,
    )
    if cases is not None and data is not None:
        raise InputError("`cases` and `data` are two sources of cases; give one")
    if params and cases is not None:
        raise InputError("the `cases` have their own parameters, so give no `params`")
    check_params(contract, settings.params)
    if params and data is None:  # a bad value would leave no generated case to try
        validated(contract, with_params(contract.fixed[0].case, **params), [])
    generated = Cases(contract, settings)
    with asking(contract, candidate, timeout) as asked:
        run = _Check(Judge(contract, settings, asked), generated)
        if cases is not None:
            run.try_fixed([validated(contract, case, run.remarks) for case in cases])
        elif data is not None:
            run.try_data(data)
        else:
            run.try_generated(examples > 0 if large is None else large)
        report = run.report()
    if report.failure:
        raise CheckFailed(report)
    return report


class _Check:
    """Tries cases until one fails, and keeps what the report needs to know of them."""

    def __init__(self, judge: Judge, cases: Cases) -> None:
        self.judge, self.cases, self.contract = judge, cases, judge.contract
        self.verdicts, self.stages = Counter[str](), Counter[str]()
        self.remarks, self.gaps, self.slow = list[str](), list[str](), list[str]()
        self.covered: dict[str, int] = {}
        self.not_put: dict[str, str] = {}
        self.fixed_outcomes: list[tuple[Case, Outcome]] = []
        self.history: deque[Case] = deque(maxlen=256)
        self.largest: tuple[float, Case, Outcome] | None = None
        self.failed: tuple[Shrinker, list[Case], str] | None = None
        self.has_stopped = False

    def try_fixed(self, fixed: list[Case]) -> None:
        """Try those that suit the declared limits and the user's parameters."""
        params, within = self.judge.settings.params, self.cases.is_within_limits
        suited = [c for c in fixed if within(c) and with_params(c, **params) == c]
        if left_out := len(fixed) - len(suited):
            self.remarks.append(
                f"The given limits or parameters leave out {left_out} of {len(fixed)} "
                "fixed cases."
            )
        for case in suited:
            if not self.has_stopped:
                self.fixed_outcomes.append((case, self._try(case, "fixed")))

    def try_generated(self, large: bool) -> None:
        """Try the contract's own cases: the fixed, the small and perhaps the large."""
        self.try_fixed([each.case for each in self.contract.fixed])
        if self.has_stopped:
            return
        self.not_put = choose_extras(self.judge, self.cases)
        for case in self.cases.small():
            self._try(case, "small")
            if self.has_stopped:
                return
        self._try_growing(self.cases.large() if large else [])

    def try_data(self, data: Any) -> None:
        """Try samples of a user's data, and then all of it."""
        self.not_put = choose_extras(self.judge, self.cases)
        own = OwnData(data, self.cases, self.remarks, self.gaps)
        self._try_growing([(["rows"], own.samples())])
        if self.has_stopped or self.slow or not (case := own.whole()):
            return
        try:
            self.contract.solve(case := self.cases.generators.update(case))
        except InputError as error:
            self.gaps.append(f"we cannot solve the whole set: {error}")
            return
        outcome = self._try(case, "whole")
        if case.get("params"):
            self.remarks.append(f"The whole set had {json.dumps(case['params'])}.")
        if outcome.kind == "slow":
            self._stop_growing(["rows"], Sizes(rows=own.count), Sizes(), outcome)
        if outcome.passes:
            self.largest = 0, case, outcome
            self.remarks += filter(
                None, [self.judge.explain(case, outcome.answer).text]
            )

    def report(self) -> Report:
        verdicts, stages, total = self.verdicts, self.stages, self.verdicts.total()
        if verdicts["undecided"] == total:
            reasons = [*self.gaps, *self.slow, *self.remarks]
            cause = "; ".join(reason.rstrip(".") for reason in reasons) or "no cases"
            raise InputError(f"nothing was checked: {cause}")
        is_listing = self.judge.settings.keep_going
        return Report(
            self.contract.name,
            self.judge.settings.seed,
            fixed=stages["fixed"],
            generated=total - stages["fixed"],
            same=verdicts["same"],
            allowed=verdicts["allowed"],
            undecided=verdicts["undecided"],
            ties=self.contract.statement.ties,
            remarks=list(dict.fromkeys(self.remarks)),
            failure=describe_failure(*self.failed) if self.failed else None,
            large=stages["large"] + stages["whole"],
            covered=self.covered,
            also=list(self.cases.extras),
            not_put=list(self.not_put),
            slow=self.slow,
            why_not_put={name: why for name, why in self.not_put.items() if why},
            gaps=self.gaps,
            rules=rules_kept(self.judge, self.fixed_outcomes) if is_listing else [],
            seconds=self._seconds(),
        )

    def _try_growing(self, every_series: Iterable[GrowingCases]) -> None:
        timeout, total = self.judge.settings.timeout, 0.0
        for axes, series in every_series:
            quick = Sizes()
            for sizes, case in series:
                outcome, cost = self._try(case, "large"), self.cases.generators.cost
                if self.has_stopped:
                    return
                if outcome.passes and cost(sizes) > (self.largest or [0])[0]:
                    self.largest = cost(sizes), case, outcome
                total += outcome.seconds
                if total > SLOW_TOTAL * timeout:
                    self.slow.append(f"The large cases took {total:.0f} s in all.")
                    return
                if outcome.kind == "slow" or outcome.seconds > SLOW_ANSWER * timeout:
                    self._stop_growing(axes, sizes, quick, outcome)
                    break
                quick = sizes

    def _try(self, case: Case, stage: str) -> Outcome:
        """Judge a case of this stage: "fixed", "small", "large" or "whole"."""
        outcome = self.judge.outcome(case, large=stage in ("large", "whole"))
        if stage == "whole" and self._may_be_unfair(case, outcome):
            outcome = Outcome("undecided", "a tie or rounding decides the whole set")
        if outcome.kind != "slow":
            self.verdicts[outcome.kind] += 1
            self.stages[stage] += 1
        if outcome.passes:
            self._record_sizes(case, outcome.answer)
        elif outcome.kind == "undecided":
            self.remarks.append(f"Undecided: {outcome.detail}.")
        elif outcome.fails:
            shrinker = Shrinker(self.judge, self.cases, case, outcome)
            self.failed = self.failed or (shrinker, list(self.history), stage)
            goes_on = self.judge.settings.keep_going and outcome.kind != "hung"
            self.has_stopped = not goes_on
        self.history.append(case)
        return outcome

    def _may_be_unfair(self, case: Case, outcome: Outcome) -> bool:
        """Whether a wrong answer turns right once the case loses its unfair rows."""
        if outcome.kind != "wrong" or self.contract.follows_ties:
            return False
        fair = self.cases.repaired(case)
        return not fair or (fair != case and self.judge.outcome(fair, True).passes)

    def _record_sizes(self, case: Case, answer: Answer) -> None:
        layout, axes = self.cases.generators.layout, self.cases.generators.axes
        sizes = layout.counts(case)
        if "boxes" in axes and "boxes" not in sizes:
            sizes["boxes"] = len(answer["boxes"])
        if "k" in axes and "k" in case["params"]:
            sizes["k"] = case["params"]["k"]
        if "magnitude" in axes:
            sizes["magnitude"] = layout.magnitude(case)
        for axis, size in sizes.items():
            self.covered[axis] = max(size, self.covered.get(axis, 0))

    def _stop_growing(
        self, axes: Sequence[str], sizes: Sizes, quick: Sizes, outcome: Outcome
    ) -> None:
        if len(axes) == 1:
            self.cases.slow[axes[0]] = getattr(quick, axes[0])
        where = ", ".join(f"{axis} {getattr(sizes, axis):,}" for axis in axes)
        what = {
            "hung": f"gave no answer in {self.judge.settings.timeout:g} s",
            "out of memory": "ran out of memory",
        }.get(outcome.detail, f"took {outcome.seconds:.2g} s")
        self.slow.append(f"Your program {what} at {where}.")

    def _seconds(self) -> tuple[float, float] | None:
        """The candidate's time on the largest case that it passed, and ours."""
        if self.failed or not self.largest:
            return None
        (_, case, outcome), start = self.largest, time.perf_counter()
        self.contract.solve(dict(case))  # a copy, whose answer is not in any cache
        return outcome.seconds, time.perf_counter() - start
