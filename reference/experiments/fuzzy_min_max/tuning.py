"""Choosing a method's parameters on three folds, and testing it on the fourth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations, product

from reference.experiments.fuzzy_min_max.fits import Fit, Run
from reference.experiments.fuzzy_min_max.folds import FOLDS, Sample, each_held_out
from reference.experiments.fuzzy_min_max.outcomes import Outcome, average
from reference.experiments.search import Method, Params


@dataclass(frozen=True)
class Tuned(Outcome):
    """The mean over the test folds, with the `params` that were chosen for each.

    `tuning_seconds` is the processor time of the search for all the folds together.
    """

    params: list[Params]
    tuning_seconds: float


def search(
    method: Method, folds: Sequence[Sample], run: Run
) -> tuple[list[Params], float]:
    """Fuzzy Section IV-F: each test fold's best parameters, and the search's time.

    Each of the other three folds validates a model that learned the remaining two. So a
    model that has seen neither fold a nor fold b is used twice: its error on b helps to
    choose for the test fold a, and its error on a for b.

    Decision: of settings with equal errors in the grid search the first is taken, so
    the smallest θ and then the smallest K.
    """
    settings = method.settings()
    trials = list(product(range(len(settings)), combinations(FOLDS, 2)))
    fits = []
    for s, unseen in trials:
        learned = tuple(k for k in FOLDS if k not in unseen)
        model = partial(method.make, **settings[s])
        fits.append(Fit(model, folds, learned, unseen, stage="search"))
    errors, seconds = {k: [Fraction(0)] * len(settings) for k in FOLDS}, 0.0
    for (s, (a, b)), (on_a, on_b) in zip(trials, run(fits), strict=True):
        errors[a][s] += on_b.outcome.error
        errors[b][s] += on_a.outcome.error
        seconds += on_a.seconds + on_a.test_seconds + on_b.test_seconds
    return [settings[errors[k].index(min(errors[k]))] for k in FOLDS], seconds


def tuned(method: Method, folds: Sequence[Sample], run: Run) -> Tuned:
    """Fuzzy Section IV-F: each fold is tested with parameters chosen on the others."""
    chosen, seconds = search(method, folds, run)
    fits = [
        Fit(partial(method.make, **params), folds, others, (k,))
        for params, (others, k) in zip(chosen, each_held_out(), strict=True)
    ]
    outcome = average(test.outcome for (test,) in run(fits))
    return Tuned(**vars(outcome), params=chosen, tuning_seconds=seconds)
