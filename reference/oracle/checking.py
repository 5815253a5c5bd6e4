"""A whole check: the fixed cases, the small and the large ones, and the report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from reference.common.errors import InputError
from reference.oracle.candidates import Ask
from reference.oracle.contract import Case, Contract
from reference.oracle.contracts import contract_named
from reference.oracle.failures import failure_of, limits_that_explain
from reference.oracle.generation import Climb, Generator
from reference.oracle.given import validated
from reference.oracle.own_data import own_cases, own_rows
from reference.oracle.programs import asking
from reference.oracle.report import CheckFailed, Failure, Report
from reference.oracle.settings import EXAMPLES, TIMEOUT, TOLERANCE, Settings
from reference.oracle.shrinking import Shrinker
from reference.oracle.tables import Sizes
from reference.oracle.trials import Outcome, Trials

# In timeouts: the answer that ends a ladder, and the total that ends all of them.
PATIENCE, TOTAL_PATIENCE = 0.2, 9

Found = tuple[Case, Outcome] | None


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
    limits = {"rows": max_rows, "features": max_features}
    limits |= {"classes": max_classes, "magnitude": max_magnitude}
    settings = Settings(
        examples,
        seed,
        tolerance,
        strict,
        large,
        also,
        timeout,
        limits,
        single_precision,
    )
    options = f", tolerance={tolerance}" * (tolerance != TOLERANCE)
    options += ", strict=True" * strict + ", single_precision=True" * single_precision
    with asking(contract, candidate, timeout) as ask:
        report = Examination(contract, ask, settings).report(
            cases,
            data,
            lambda case: f"check({name!r}, candidate, cases=[{case!r}]{options})",
        )
    if report.failure:
        raise CheckFailed(report)
    return report


class Examination:
    """One candidate, from its first case to the report."""

    def __init__(self, contract: Contract, ask: Ask, settings: Settings) -> None:
        self._contract, self._settings = contract, settings
        self._trials = Trials(contract, ask, settings)
        self._generator = Generator(contract, settings, settings.extras(contract))
        self._remarks: list[str] = []
        self._slow: list[str] = []

    def report(
        self, cases: Iterable[Case] | None, data: Any, replay: Callable[[Case], str]
    ) -> Report:
        """Try the given `cases`, or those of the `data`, or else the contract's own."""
        if cases is not None and data is not None:
            raise InputError("`cases` and `data` are two sources of cases; give one")
        trials, verdicts = self._trials, self._trials.verdicts
        found = self._first_failure(self._fixed(cases) if data is None else [])
        fixed = small = verdicts.total()
        if cases is None and not found:
            self._leave_out_what_it_lacks()
            found = self._first_failure(self._generator.small() if data is None else [])
            small = verdicts.total()
            found = found or self._first_large_failure(self._climbs(data))
        if verdicts["undecided"] == verdicts.total():
            reasons = [*sorted(trials.reasons), *self._slow, *self._remarks]
            cause = "; ".join(reason.rstrip(".") for reason in reasons) or "no cases"
            raise InputError(f"nothing was checked: {cause}")
        failure = None
        if found and verdicts.total() == fixed:
            failure = failure_of(trials, *found, replay(found[0]), hints=[])
        elif found:
            failure = self._shrunk(*found, replay, is_large=verdicts.total() > small)
            if verdicts.total() > small and data is None:
                failure.hints.append("To try only the small cases, use `large=False`.")
        return Report(
            self._contract.name,
            self._settings.seed,
            fixed=fixed,
            generated=verdicts.total() - fixed,
            same=verdicts["same"],
            allowed=verdicts["allowed"],
            undecided=verdicts["undecided"],
            ties=self._contract.ties,
            remarks=self._remarks
            + [f"Undecided: {r}." for r in sorted(trials.reasons)],
            failure=failure,
            large=verdicts.total() - small,
            covered=trials.covered,
            also=list(self._generator.extras) if cases is None else [],
            not_put=[
                name
                for name in self._contract.generators.extras
                if cases is None and name not in self._generator.extras
            ],
            slow=self._slow,
        )

    def _fixed(self, cases: Iterable[Case] | None) -> list[Case]:
        contract = self._contract
        if cases is None:
            fixed = [aim.case for aim in contract.fixed]
        else:
            fixed = [validated(contract, case, self._remarks) for case in cases]
        within = [case for case in fixed if self._settings.admits(contract, case)]
        if beyond := len(fixed) - len(within):
            self._remarks.append(
                f"The declared limits leave out {beyond} of {len(fixed)} fixed cases."
            )
        return within

    def _leave_out_what_it_lacks(self) -> None:
        """Under "all", an estimator is asked only for the extras that it has."""
        generator, kept = self._generator, []
        for name in generator.extras:
            add = self._contract.generators.extras[name].add
            example = add(generator.seeded(name), self._contract.fixed[0].case, Sizes())
            if name not in self._settings.also:
                outcome = self._trials.outcome(example, large=False)
                if outcome.kind == "undecided":
                    self._remarks.append(
                        f"It was not asked for {name}: {outcome.detail}."
                    )
                    continue
            kept.append(name)
        self._generator = Generator(self._contract, self._settings, kept)

    def _climbs(self, data: Any) -> Iterator[Climb]:
        if data is not None:
            rows = own_rows(data, self._generator, self._remarks)
            yield from own_cases(rows, self._generator, self._remarks)
        elif self._settings.puts_large:
            yield from self._generator.large()

    def _first_failure(self, cases: Iterable[Case]) -> Found:
        for case in cases:
            if (outcome := self._trials.put(case)) and outcome.fails:
                return case, outcome
        return None

    def _first_large_failure(self, climbs: Iterable[Climb]) -> Found:
        timeout, total = self._settings.timeout, 0.0
        for axes, climb in climbs:
            quick = None
            for sizes, case in climb:
                outcome = self._trials.put(case, large=True)
                if outcome and outcome.fails:
                    return case, outcome
                if outcome is None:
                    continue
                total += outcome.seconds
                if total > TOTAL_PATIENCE * timeout:
                    self._slow.append(f"Its large cases took {total:.0f} s in all.")
                    return None
                if outcome.kind == "slow" or outcome.seconds > PATIENCE * timeout:
                    self._stop_growing(axes, sizes, quick, outcome)
                    break
                quick = sizes
        return None

    def _stop_growing(
        self, axes: Sequence[str], sizes: Sizes, quick: Sizes | None, outcome: Outcome
    ) -> None:
        if len(axes) == 1:
            self._generator.slow[axes[0]] = getattr(quick or Sizes(), axes[0])
        where = ", ".join(f"{axis} {getattr(sizes, axis):,}" for axis in axes)
        what = {
            "hung": f"gave no answer in {self._settings.timeout:g} s",
            "out of memory": "ran out of memory",
        }.get(outcome.detail, f"took {outcome.seconds:.2g} s")
        self._slow.append(f"It {what} at {where}.")

    def _shrunk(
        self,
        case: Case,
        outcome: Outcome,
        replay: Callable[[Case], str],
        is_large: bool,
    ) -> Failure:
        shrinker = Shrinker(self._trials, self._generator, case, outcome)
        hints: list[str] = []
        if outcome.kind not in ("hung", "flooded"):
            shrinker.shrink()
            hints += limits_that_explain(self._trials, shrinker) if is_large else []
        case = shrinker.case
        return failure_of(self._trials, case, shrinker.outcome, replay(case), hints)
