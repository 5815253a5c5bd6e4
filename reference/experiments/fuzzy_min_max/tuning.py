"""Choosing a method's parameters on three folds, and testing it on the fourth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations, product

from reference.experiments.fuzzy_min_max.fits import Fit, Run
from reference.experiments.fuzzy_min_max.folds import FOLDS, Sample, each_held_out
from reference.experiments.fuzzy_min_max.outcomes import Outcome, average
from reference.experiments.search import Method, Params, best_settings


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
    pairs, times = list(combinations(FOLDS, 2)), []

    def errors(settings: list[Params]) -> list[dict[tuple[int, int], Fraction]]:
        """For each setting, its error on fold b when fold a is the test fold."""
        trials = list(product(range(len(settings)), pairs))
        fits = []
        for s, unseen in trials:
            learned = tuple(k for k in FOLDS if k not in unseen)
            model = partial(method.make, **settings[s])
            fits.append(Fit(model, folds, learned, unseen, stage="search"))
        found: list[dict[tuple[int, int], Fraction]] = [{} for _ in settings]
        for (s, (a, b)), (on_a, on_b) in zip(trials, run(fits), strict=True):
            found[s] |= {(a, b): on_b.outcome.error, (b, a): on_a.outcome.error}
            times.append(on_a.seconds + on_a.test_seconds + on_b.test_seconds)
        return found

    parts = [[(a, b) for b in others] for others, a in each_held_out()]
    return best_settings(method, parts, errors), sum(times)


def tuned(method: Method, folds: Sequence[Sample], run: Run) -> Tuned:
    """Fuzzy Section IV-F: each fold is tested with parameters chosen on the others."""
    chosen, seconds = search(method, folds, run)
    fits = [
        Fit(partial(method.make, **params), folds, others, (k,))
        for params, (others, k) in zip(chosen, each_held_out(), strict=True)
    ]
    outcome = average(test.outcome for (test,) in run(fits))
    return Tuned(**vars(outcome), params=chosen, tuning_seconds=seconds)
