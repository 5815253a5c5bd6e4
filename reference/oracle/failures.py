"""Looking into a failing case, to say where the fault lies and what may explain it."""

from collections.abc import Iterator
from contextlib import suppress

from reference.oracle.candidates import as_json
from reference.oracle.contract import Case, Explanation, Undecided
from reference.oracle.judging import Judge, Outcome
from reference.oracle.report import Failure
from reference.oracle.settings import TOLERANCE
from reference.oracle.shapes import differences
from reference.oracle.shrinking import Shrinker

LOOSE_TOLERANCE = 1e-4
# An answer of more characters than this is shown only where it differs.
SHORT = 200
# The small cases reach these sizes, so we never suggest a limit below them.
_SMALL = {"rows": 8, "queries": 8, "features": 7, "classes": 4}
# The tests of our decisions run the literal forms, which are slow beyond this size.
_MOST_FOR_DECISIONS = 40


def describe_failure(
    judge: Judge, case: Case, outcome: Outcome, hints: list[str]
) -> Failure:
    """All that the report says about a case on which the candidate fails."""
    contract, tolerance = judge.contract, judge.settings.tolerance_used
    mistake = next((str(each) for each in contract.fixed if each.case == case), None)
    expected = as_json(contract.solve(case))
    counts = contract.generators.layout.counts(case).values()
    is_small = max(counts, default=0) <= _MOST_FOR_DECISIONS
    decisions = contract.decisions_in(case) if is_small else []
    details, shown = [outcome.detail], None
    if outcome.kind == "wrong":
        found = Explanation(expected, outcome.answer)
        if _is_nearly_right(judge, case, outcome):
            mistake, decisions = None, list(filter(None, [contract.exactness]))
            details.append(
                f"A tolerance of {LOOSE_TOLERANCE:g} would let this answer pass."
            )
        else:
            if contract.decisions and not is_small:
                details.append(
                    "The case is too large to tell which of our rules apply."
                )
            if contract.explain:
                found = contract.explain(case, found.answer, tolerance, judge.ask_again)
                details.append(found.text)
        if found.text or len(str(expected)) > SHORT:
            ours, shape = as_json(found.expected), contract.shape(case)
            shown = differences(ours, found.answer, shape, tolerance)
    return Failure(
        outcome.kind,
        "\n".join(filter(None, details)),
        case,
        expected,
        outcome.answer,
        contract.item,
        decisions,
        mistake,
        _replay(judge, case),
        shown,
        hints,
    )


def hints_about_limits(shrinker: Shrinker) -> Iterator[str]:
    """The sizes at which a failure starts, and the limits that would exclude it."""
    judge, case = shrinker.judge, shrinker.case
    layout, axes = judge.contract.generators.layout, judge.contract.generators.axes
    limits: dict[str, int] = {}
    for axis, size in layout.counts(case).items():
        if size > _SMALL.get(axis, 8):
            if axis != "classes" and shrinker.passes_without_the_last(axis):
                yield f"You pass with {size - 1:,} {axis}, and fail with {size:,}."
            if axis in _SMALL:
                name = "rows" if axis == "queries" else axis
                limits[name] = max(size - 1, limits.get(name, 0))
    if "magnitude" in axes and layout.magnitude(case) > 127:  # more than a byte holds
        limits["magnitude"] = layout.magnitude(case) - 1
    options = [f"`max_{name}={most}`" for name, most in limits.items()]
    if not judge.settings.single_precision and (
        not layout.fits_singles(case) or _is_nearly_right(judge, case, shrinker.outcome)
    ):
        options.append("`single_precision=True`")
    if options:
        yield (
            "If your program is not meant for such a case, declare its limit. The case "
            f"would be left out by {' or by '.join(options)}."
        )


def _is_nearly_right(judge: Judge, case: Case, outcome: Outcome) -> bool:
    with suppress(Undecided):
        if outcome.kind == "wrong":
            verdict = judge.contract.judge(case, outcome.answer, LOOSE_TOLERANCE)
            return verdict != "wrong"
    return False


def _replay(judge: Judge, case: Case) -> str:
    """The call that tries this case again, with the options that affect its verdict."""
    call = f"check({judge.contract.name!r}, candidate, cases=[{case!r}]"
    defaults = {"tolerance": TOLERANCE, "strict": False, "single_precision": False}
    for name, default in defaults.items():
        if (value := getattr(judge.settings, name)) != default:
            call += f", {name}={value}"
    return f"{call})"
