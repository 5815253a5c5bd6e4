"""What the contracts of the Lernmatrix and Gamma classifiers share."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from reference.oracle.contract import (
    Answer,
    AskAgain,
    Case,
    Contract,
    Explanation,
    cache_last,
)
from reference.oracle.layout import TABLE
from reference.oracle.sizes import Sizes
from reference.oracle.tables import Rows, decimal_rows, few_rows, grid


def classifier_contract(
    winners: Callable[[Case], Sequence[Sequence[Any]]], **described: Any
) -> Contract:
    """A contract under which each query may take any of its `winners`, ours first."""
    winners = cache_last(winners)

    def answers(case: Case) -> Iterator[Answer]:
        return map(list, product(*winners(case)))

    def nearest_allowed(case: Case, answer: Answer) -> Answer:
        pairs = zip(answer, winners(case), strict=True)
        return [label if label in tied else tied[0] for label, tied in pairs]

    def explain(case: Case, answer: Answer, _: float, ask: AskAgain) -> Explanation:
        return Explanation(nearest_allowed(case, answer), answer)

    return Contract(
        shape=lambda case: (int,) * len(case["queries"]),
        answers=answers,
        accepts=lambda case, answer, *_: answer == nearest_allowed(case, answer),
        criterion=lambda case: {"winners": winners(case)},
        explain=explain,
        run_estimator=_predictions,
        **described,
    )


def _predictions(estimator: Any, case: Case) -> Answer:
    estimator.fit(case["X"], case["y"])
    return list(estimator.predict(case["queries"]))


def suits_literal_form(case: Case) -> bool:
    """Whether the literal forms, which build every bit of the code, are quick on it."""
    if max(TABLE.counts(case).values(), default=0) > 8:
        return False
    kept = case.get("params", {}).get("decimals")
    return TABLE.magnitude(case) <= 300 and kept in (None, 0, 1)


def as_case(rows: Rows) -> Case:
    """A classifier's case."""
    return {**rows._asdict(), "params": {}}


def few_numbers(rng: Random) -> Case:
    """Rows of whole numbers or halves, and queries that may lie outside their range."""
    parts = rng.choices([1, 1, 2], k=rng.randint(1, 4))
    columns = [grid(-2 // n, 2 // n, n) for n in parts]
    wider = [grid(-3, 3, n) + grid(-1, 1, 2) for n in parts]
    queries, _ = few_rows(rng, rng.choice([columns, wider]), most=4)
    if rng.random() < 0.3:  # queries along one feature find each change of label
        first, j = queries[0], rng.randrange(len(parts))
        queries = [[*first[:j], value, *first[j + 1 :]] for value in grid(-4, 3)]
    return as_case(Rows(*few_rows(rng, columns), queries))


def many_numbers(rng: Random, sizes: Sizes) -> Case:
    """A classifier's case of these sizes."""
    return as_case(decimal_rows(rng, sizes))
