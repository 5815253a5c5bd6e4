"""Finding a small generated case on which a candidate fails."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress

from reference.oracle.contract import Case

# Lists that hold a member for each row, and must lose it together.
_PARALLEL = [("X", "y"), ("queries",), ("vectors", "prices"), ("a", "b")]


def smallest_failing(
    name: str, fails: Callable[[Case], bool], examples: int, seed: int
) -> Case | None:
    """Hypothesis finds and shrinks a case; then every row that can go is taken out."""
    import hypothesis

    from reference.oracle import strategies

    # Given in full, so that a profile of the caller's tests changes nothing.
    search = hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    with suppress(hypothesis.errors.NoSuchExample):
        cases, generator = strategies.cases(name), random.Random(seed)
        case = hypothesis.find(cases, fails, settings=search, random=generator)
        while smaller := next(filter(fails, _less_one_row(name, case)), None):
            case = smaller
        return case
    return None


def _less_one_row(name: str, case: Case) -> Iterator[Case]:
    if "d" in case:
        return  # it would have to be worked out anew
    for keys in _PARALLEL:
        size = len(case[keys[0]]) if case.keys() >= set(keys) else 0
        for i in range(size if size > 1 else 0):
            smaller = case | {key: case[key][:i] + case[key][i + 1 :] for key in keys}
            if name != "ranked" or len(set(smaller["y"])) > 1:  # it needs some pairs
                yield smaller
