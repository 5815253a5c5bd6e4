"""Looking into a failing case, to say where the fault lies and what may explain it."""

from collections.abc import Iterator
from contextlib import suppress

from reference.oracle.candidates import as_json
from reference.oracle.contract import Case, Explanation, Undecided
from reference.oracle.report import Failure
from reference.oracle.shapes import differences
from reference.oracle.shrinking import Shrinker
from reference.oracle.trials import Outcome, Trials

LOOSE = 1e-4
# An answer of more characters than this is shown only where it differs.
SHORT = 200
# The small cases go this far, so no limit below these sizes is taken for an honest one.
_SMALL = {"rows": 8, "queries": 8, "features": 7, "classes": 4, "boxes": 8}
# The tests of our decisions run the literal forms.
_MOST_FOR_DECISIONS = 40


def failure_of(
    trials: Trials, case: Case, outcome: Outcome, replay: str, hints: list[str]
) -> Failure:
    """The failure on this case. `hints` is what shrinking it has shown."""
    contract, tolerance = trials.contract, trials.settings.tolerance_used
    aim = next((aim for aim in contract.fixed if aim.case == case), None)
    expected = as_json(contract.solve(case))
    said, shown = [outcome.detail], None
    decisions: list[str] | None = None
    if max(contract.generators.layout.counts(case).values(), default=0) <= (
        _MOST_FOR_DECISIONS
    ):
        decisions = contract.decisions_in(case)
    if outcome.kind == "wrong":
        found = Explanation(expected, outcome.answer)
        if _is_near(trials, case, outcome):
            aim, decisions = None, [contract.exactness] if contract.exactness else []
            said.append(f"A tolerance of {LOOSE:g} would let this answer pass.")
        elif contract.explain:
            found = contract.explain(case, outcome.answer, tolerance, trials.probe)
        if found.text or len(str(expected)) > SHORT:
            ours, shape = as_json(found.expected), contract.shape(case)
            shown = differences(ours, found.answer, shape, tolerance)
        if decisions is None and contract.decisions:
            said.append("The case is too large to tell if a rule of ours is at stake.")
        said.append(found.text)
    return Failure(
        outcome.kind,
        "\n".join(filter(None, said)),
        case,
        expected,
        outcome.answer,
        contract.item,
        decisions or [],
        str(aim) if aim else None,
        replay,
        differences=shown,
        hints=hints,
    )


def limits_that_explain(trials: Trials, shrinker: Shrinker) -> Iterator[str]:
    """Where a failure starts that would not shrink, and the limits that avoid it."""
    made, case = trials.contract.generators, shrinker.case
    limits: dict[str, int] = {}
    for axis, size in made.layout.counts(case).items():
        if size > _SMALL.get(axis, 8):
            if axis != "classes" and shrinker.is_right_without_the_last(axis):
                yield f"It is right on {size - 1:,} {axis}, and wrong on {size:,}."
            if axis in _SMALL and axis != "boxes":
                name = "rows" if axis == "queries" else axis
                limits[name] = max(size - 1, limits.get(name, 0))
    magnitude = made.layout.magnitude(case) if "magnitude" in made.axes else 0
    if magnitude > 127:  # up to here, even a byte holds it
        limits["magnitude"] = magnitude - 1
    options = [f"`max_{name}={most}`" for name, most in limits.items()]
    if not trials.settings.single_precision and (
        not made.layout.fits_singles(case) or _is_near(trials, case, shrinker.outcome)
    ):
        options.append("`single_precision=True`")
    if options:
        yield (
            "If the program has an honest limit that this case passes, declare it. The "
            f"case would be left out by {' or by '.join(options)}."
        )


def _is_near(trials: Trials, case: Case, outcome: Outcome) -> bool:
    with suppress(Undecided):
        if outcome.kind == "wrong":
            return trials.contract.judge(case, outcome.answer, LOOSE) != "wrong"
    return False
