"""Looking into a failing case, to say where the fault lies."""

from collections.abc import Iterator
from contextlib import suppress

from reference.oracle.candidates import as_json
from reference.oracle.contract import Case, Undecided
from reference.oracle.judging import Judge, Outcome
from reference.oracle.report import Failure, Rule
from reference.oracle.settings import TOLERANCE
from reference.oracle.shapes import agree, differences
from reference.oracle.shrinking import Shrinker
from reference.oracle.statements import FixedCase

LOOSE_TOLERANCE = 1e-4
# An answer of more characters than this is shown only where it differs.
SHORT = 200


def describe_failure(shrinker: Shrinker, history: list[Case], stage: str) -> Failure:
    """All that the report says about a failure, which came after the `history`."""
    hints = list(_narrow_down(shrinker, history, stage))
    judge, case, outcome = shrinker.judge, shrinker.case, shrinker.outcome
    contract, tolerance = judge.contract, judge.settings.tolerance_used
    expected = as_json(contract.solve(case))
    details, shown, known = [outcome.detail], None, None
    if outcome.kind in ("wrong", "other tie rule"):
        known = _known_mistake(judge, case, outcome)
        found = judge.explain(case, outcome.answer)
        details.append(found.text)
        if outcome.kind == "wrong" and _is_nearly_right(judge, case, outcome):
            details.append(f"A tolerance of {LOOSE_TOLERANCE:g} would let it pass.")
        if outcome.kind == "wrong" and (found.text or len(str(expected)) > SHORT):
            ours, shape = as_json(found.expected), contract.shape(case)
            shown = differences(ours, found.answer, shape, tolerance)
    return Failure(
        outcome.kind,
        "\n".join(filter(None, details)),
        case,
        expected,
        outcome.answer,
        (known and known.item) or contract.statement.item,
        [contract.statement.ours[known.ours]] if known and known.ours else [],
        known.mistake if known else None,
        _replay(judge, [*shrinker.before, case]),
        shown,
        hints,
        shrinker.before,
    )


def rules_kept(judge: Judge, outcomes: list[tuple[Case, Outcome]]) -> list[Rule]:
    """Whether the candidate keeps each rule, by its outcomes on the fixed cases."""
    ours, kept = judge.contract.statement.ours, dict[tuple[str, bool], bool]()
    for each in judge.contract.fixed:
        rule = (ours[each.ours], True) if each.ours else (each.mistake, False)
        for case, outcome in outcomes:
            # A case that `gives` no wrong answer is one for `strict` alone.
            if case is each.case and each.gives is not None:
                if outcome.kind != "undecided":
                    is_right = outcome.passes or outcome.kind == "other tie rule"
                    kept[rule] = kept.get(rule, True) and is_right
    return [Rule(*rule, is_kept) for rule, is_kept in kept.items()]


def _narrow_down(shrinker: Shrinker, history: list[Case], stage: str) -> Iterator[str]:
    """Shrink a generated case and what must come before it, and say what that shows."""
    first, judge = shrinker.case, shrinker.judge
    if stage == "whole":
        yield "The case is the whole of your data, with its rows in their order."
    if stage == "whole" or shrinker.outcome.kind in ("hung", "flooded"):
        return
    if history and not shrinker.find_sequence(history):
        yield "It did not fail again on this case. Does it depend on chance?"
        return
    if stage != "fixed":
        shrinker.shrink()
    # A function's own cache outlives `forget`, and then only the first case fails.
    if shrinker.case is first and not (shrinker.before or judge.candidate.restart):
        if history and "X" in first and history[-1]["X"] == first["X"]:
            shrinker.before = history[-1:]
            yield "The case before had the same rows, so its result may have been kept."
            if stage != "fixed":
                shrinker.shrink()
    elif shrinker.before:
        yield "It passes this case alone, so it keeps something from an earlier one."
    elif stage == "large":
        for axis, size in shrinker.cases.generators.layout.counts(
            shrinker.case
        ).items():
            if (
                size > 8
                and axis != "classes"
                and shrinker.passes_without_the_last(axis)
            ):
                yield f"You pass with {size - 1:,} {axis}, and fail with {size:,}."


def _known_mistake(judge: Judge, case: Case, outcome: Outcome) -> FixedCase | None:
    """The fixed case whose mistake gives just the candidate's answer, if any does."""
    for each in judge.contract.fixed:
        if each.case == case and each.gives is not None:
            shape = judge.contract.shape(case)
            if agree(each.gives, outcome.answer, shape, TOLERANCE):
                return each
    return None


def _is_nearly_right(judge: Judge, case: Case, outcome: Outcome) -> bool:
    with suppress(Undecided):
        return judge.contract.judge(case, outcome.answer, LOOSE_TOLERANCE) != "wrong"
    return False


def _replay(judge: Judge, cases: list[Case]) -> str:
    """The call that tries these cases again, with the options that affect a verdict."""
    call = f"check({judge.contract.name!r}, candidate, cases={cases!r}"
    defaults = {"tolerance": TOLERANCE, "strict": False, "single_precision": False}
    for name, default in defaults.items():
        if (value := getattr(judge.settings, name)) != default:
            call += f", {name}={value}"
    return f"{call})"
