"""Which of a contract's optional kinds of input a candidate is asked for."""

from contextlib import suppress

from reference.oracle.candidates import Fault
from reference.oracle.generation import Cases
from reference.oracle.judging import Judge
from reference.oracle.sizes import Sizes

# The number of small cases in which an input is offered.
_OFFERS = 20


def choose_extras(judge: Judge, cases: Cases) -> dict[str, str]:
    """Set `cases.extras`, and return the others, with a reason if they were offered."""
    also, known = list(judge.settings.also), judge.contract.generators.extras
    is_estimator, left_out = False, {}
    with suppress(Fault):  # it will fail again on its first case, which is reported
        is_estimator = bool(known) and judge.candidate.is_estimator()
    for name in (name for name in known if name not in also):
        if not (is_estimator or name == "predict" or "all" in also):
            left_out[name] = ""
        elif why := _refusal(judge, cases, name, is_estimator):
            left_out[name] = why
    cases.extras = {name: known[name] for name in known if name not in left_out}
    return left_out


def _refusal(judge: Judge, cases: Cases, name: str, is_estimator: bool) -> str | None:
    """Why the candidate does not have this input, or None if it does.

    An estimator has an input if it has the method or parameter for it. Some inputs need
    neither, such as missing values, and it has those if it gets some such cases right.
    """
    extra, rng = judge.contract.generators.extras[name], cases.seeded("offer", name)
    drawn = (extra.add(rng, cases.draw_small(rng), Sizes()) for _ in range(_OFFERS))
    if not (offers := list(filter(None, map(cases.repaired, drawn)))):
        return "no small case with it is within the limits"
    for case in offers:
        outcome = judge.outcome(case, large=False)
        if outcome.kind == "undecided":
            return outcome.detail
        if "all" in judge.settings.also or (is_estimator and extra.keys):
            return None
        if not is_estimator:
            has_labels = isinstance(outcome.answer, dict) and outcome.answer.get(
                "labels"
            )
            return (
                None if has_labels else "it gave no `labels` for a case with `queries`"
            )
        if outcome.fails:
            return "it fails one of the first such cases"
    return None
