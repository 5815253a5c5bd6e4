"""A whole check: the fixed cases, the small and the large ones, and the report."""

import hashlib
import marshal
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from reference.common.errors import InputError
from reference.oracle.contract import Answer, Case
from reference.oracle.contracts import contract_named
from reference.oracle.failures import describe_failure, hints_about_limits
from reference.oracle.generation import Cases, GrowingCases
from reference.oracle.given import validated
from reference.oracle.judging import Judge, Outcome
from reference.oracle.own_data import own_cases
from reference.oracle.programs import asking
from reference.oracle.report import CheckFailed, Failure, Report
from reference.oracle.settings import EXAMPLES, TIMEOUT, TOLERANCE, Settings
from reference.oracle.shrinking import Shrinker
from reference.oracle.tables import Sizes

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
      replaces all of the contract's own cases.
    - `large`: whether to try large cases. By default they are, unless `examples` is 0.
    - `also`: the names of optional kinds of input to try as well, or "all".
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
        timeout=timeout,
        max_rows=max_rows,
        max_features=max_features,
        max_classes=max_classes,
        max_magnitude=max_magnitude,
        single_precision=single_precision,
    )
    if cases is not None and data is not None:
        raise InputError("`cases` and `data` are two sources of cases; give one")
    with asking(contract, candidate, timeout) as ask:
        run = _Check(Judge(contract, settings, ask), Cases(contract, settings))
        report = run.report(cases, data, examples > 0 if large is None else large)
    if report.failure:
        raise CheckFailed(report)
    return report


class _Check:
    """Tries cases until one fails, and keeps what the report needs to know of them."""

    def __init__(self, judge: Judge, cases: Cases) -> None:
        self.judge, self.cases, self.contract = judge, cases, judge.contract
        self.verdicts = Counter[str]()
        self.tried, self.why_undecided = set[bytes](), set[str]()
        self.remarks, self.slow = list[str](), list[str]()
        self.covered: dict[str, int] = {}
        self.failed: tuple[Case, Outcome] | None = None

    def report(self, given: Iterable[Case] | None, data: Any, large: bool) -> Report:
        """Try the `given` cases, or those of the `data`, or else the contract's own."""
        verdicts, remarks = self.verdicts, self.remarks
        if data is None:
            self._try_each(self._fixed(given))
        fixed = verdicts.total()
        if given is None and not self.failed:
            self._drop_unsupported_extras()
            self._try_each(self.cases.small() if data is None else [])
        fixed_and_small = verdicts.total()
        if data is not None:
            self._try_growing([(["rows"], own_cases(data, self.cases, remarks))])
        elif given is None and large and not self.failed:
            self._try_growing(self.cases.large())
        total = verdicts.total()
        if verdicts["undecided"] == total:
            reasons = [*sorted(self.why_undecided), *self.slow, *remarks]
            cause = "; ".join(reason.rstrip(".") for reason in reasons) or "no cases"
            raise InputError(f"nothing was checked: {cause}")
        failure = self._failure(total > fixed, total > fixed_and_small)
        if failure and total > fixed_and_small and data is None:
            failure.hints.append("To try only the small cases, use `large=False`.")
        extras = self.contract.generators.extras if given is None else {}
        return Report(
            self.contract.name,
            self.judge.settings.seed,
            fixed=fixed,
            generated=total - fixed,
            same=verdicts["same"],
            allowed=verdicts["allowed"],
            undecided=verdicts["undecided"],
            ties=self.contract.ties,
            remarks=remarks + [f"Undecided: {r}." for r in sorted(self.why_undecided)],
            failure=failure,
            large=total - fixed_and_small,
            covered=self.covered,
            also=[name for name in extras if name in self.cases.extras],
            not_put=[name for name in extras if name not in self.cases.extras],
            slow=self.slow,
        )

    def _fixed(self, given: Iterable[Case] | None) -> list[Case]:
        if given is None:
            fixed = [each.case for each in self.contract.fixed]
        else:
            fixed = [validated(self.contract, case, self.remarks) for case in given]
        within = list(filter(self.cases.is_within_limits, fixed))
        if beyond := len(fixed) - len(within):
            self.remarks.append(
                f"The declared limits leave out {beyond} of {len(fixed)} fixed cases."
            )
        return within

    def _drop_unsupported_extras(self) -> None:
        """Under "all", an estimator is asked only for the extras that it supports."""
        for name, extra in list(self.cases.extras.items()):
            if name not in self.judge.settings.also:
                case = self.contract.fixed[0].case
                example = extra.add(self.cases.seeded(name), case, Sizes())
                outcome = self.judge.outcome(example, large=False)
                if outcome.kind == "undecided":
                    self.remarks.append(f"{name!r} was not tried: {outcome.detail}.")
                    del self.cases.extras[name]

    def _try_each(self, cases: Iterable[Case]) -> None:
        for case in cases:
            if (outcome := self._try(case, large=False)) and outcome.fails:
                return

    def _try_growing(self, every_series: Iterable[GrowingCases]) -> None:
        timeout, total = self.judge.settings.timeout, 0.0
        for axes, series in every_series:
            quick = Sizes()
            for sizes, case in series:
                if (outcome := self._try(case, large=True)) is None:
                    continue
                if outcome.fails:
                    return
                total += outcome.seconds
                if total > SLOW_TOTAL * timeout:
                    self.slow.append(f"The large cases took {total:.0f} s in all.")
                    return
                if outcome.kind == "slow" or outcome.seconds > SLOW_ANSWER * timeout:
                    self._stop_growing(axes, sizes, quick, outcome)
                    break
                quick = sizes

    def _try(self, case: Case, large: bool) -> Outcome | None:
        """Judge a case and count its outcome. A case that was tried before has None."""
        digest = hashlib.sha256(marshal.dumps(case, 2)).digest()
        if digest in self.tried:
            return None
        self.tried.add(digest)
        outcome = self.judge.outcome(case, large)
        if outcome.kind != "slow":
            self.verdicts[outcome.kind] += 1
        if outcome.passes:
            self._record_sizes(case, outcome.answer)
        elif outcome.fails:
            self.failed = case, outcome
        elif outcome.kind == "undecided":
            self.why_undecided.add(outcome.detail)
        return outcome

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

    def _failure(self, is_generated: bool, is_large: bool) -> Failure | None:
        """The failure, if there was one. A generated case is shrunk first."""
        if self.failed is None:
            return None
        shrinker, hints = Shrinker(self.judge, self.cases, *self.failed), list[str]()
        if is_generated and shrinker.outcome.kind not in ("hung", "flooded"):
            shrinker.shrink()
            hints += hints_about_limits(shrinker) if is_large else []
        return describe_failure(self.judge, shrinker.case, shrinker.outcome, hints)
