"""The five networks with tuned parameters, and what pruning does to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from reference.estimators.fuzzy_min_max import EFMNN, FMNN, KNEFMNN, Agglo2, OnlineGFMM
from reference.experiments.fuzzy_min_max.fits import AS_IN_STUDY, Fit, Run
from reference.experiments.fuzzy_min_max.folds import each_held_out, four_folds
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes, average
from reference.experiments.fuzzy_min_max.tuning import Tuned, tuned
from reference.experiments.search import Method

# 0.06, 0.1, 0.16, 0.2 and so on to 0.8.
THETAS = tuple((k + step) / 100 for k in range(0, 80, 10) for step in (6, 10))

NETWORKS = {
    "online": Method(partial(OnlineGFMM, **AS_IN_STUDY), {"theta": THETAS}),
    "AGGLO-2": Method(
        partial(Agglo2, sigma=0, measure="longest", **AS_IN_STUDY), {"theta": THETAS}
    ),
    "FMNN": Method(partial(FMNN, **AS_IN_STUDY), {"theta": THETAS}),
    "EFMNN": Method(partial(EFMNN, **AS_IN_STUDY), {"theta": THETAS}),
    "KNEFMNN": Method(
        partial(KNEFMNN, **AS_IN_STUDY), {"theta": THETAS, "k": range(2, 11)}
    ),
}


@dataclass(frozen=True)
class TunedOutcomes(Outcomes):
    """Several methods on one data set, each with its own best parameters."""

    outcomes: Mapping[str, Tuned]


@dataclass(frozen=True)
class Pruning:
    """Each network on one data set, `before` and `after` pruning.

    Both have learned two folds, and the seconds of `after` are those of the pruning.
    `on_three_folds` repeats the results of Table VI.
    """

    dataset: str
    before: dict[str, Outcome]
    after: dict[str, Outcome]
    on_three_folds: Mapping[str, Outcome]


def tuned_networks(
    data: Path, name: str, run: Run, networks: Iterable[str] = NETWORKS
) -> TunedOutcomes:
    """Fuzzy Table VI: GFMM, online and by AGGLO-2, against FMNN, EFMNN and KNEFMNN.

    Decision: AGGLO-2 uses longest with σ = 0, as the paper says. The script in the
    authors' repository uses shortest with σ = 0.5.
    """
    folds = four_folds(data, name)
    outcomes = {network: tuned(NETWORKS[network], folds, run) for network in networks}
    return TunedOutcomes(name, outcomes)


def pruning(data: Path, networks: TunedOutcomes, run: Run) -> Pruning:
    """Fuzzy Table VII: the tuned networks learn on two folds, and prune on the third.

    Decision: the paper does not say which of the three folds prunes. Each does in turn,
    so a figure is the mean of twelve runs.
    """
    folds, before, after = four_folds(data, networks.dataset), {}, {}
    for network, result in networks.outcomes.items():
        fits = [
            Fit(
                partial(NETWORKS[network].make, **params), folds, two, (k,), prune=third
            )
            for params, (others, k) in zip(result.params, each_held_out(), strict=True)
            for two, third in each_held_out(others)
        ]
        tests = run(fits)
        before[network] = average(whole.outcome for whole, _ in tests)
        after[network] = average(pruned.outcome for _, pruned in tests)
    return Pruning(networks.dataset, before, after, networks.outcomes)
