"""A contract's generated cases, small and large, with the extras asked for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from reference.common.errors import InputError
from reference.estimators.progress import counted
from reference.oracle.contract import Case, Contract
from reference.oracle.contracts import check_paper_is_unedited
from reference.oracle.growth import CASE_BUDGET, GrowthPlan
from reference.oracle.parameters import with_params
from reference.oracle.settings import Settings
from reference.oracle.sizes import Sizes

# The axes on which some cases grow, and those cases with their sizes, smallest first.
GrowingCases = tuple[Sequence[str], Iterator[tuple[Sizes, Case]]]


class Cases:
    """The generated cases of one check.

    `extras` has the optional kinds of input to try. The caller adds to `slow` each axis
    on which the candidate became slow, with the last size at which it was quick.
    """

    def __init__(self, contract: Contract, settings: Settings) -> None:
        check_paper_is_unedited(contract.name)
        self.contract, self.settings = contract, settings
        self.generators, known = contract.generators, contract.generators.extras
        for name in settings.also:
            if name != "all" and name not in known:
                raise InputError(
                    f"{contract.name} has no input named {name!r} for `also`; it has "
                    f"{', '.join(known) or 'none'}"
                )
        self.extras = {n: known[n] for n in known if {n, "all"} & {*settings.also}}
        self.slow: dict[str, int] = {}

    def small(self) -> Iterator[Case]:
        """The small cases, shortest first, and then as many again with extras."""
        rng = self.seeded("small")
        drawn = (self.draw_small(rng) for _ in range(self.settings.examples))
        cases = sorted({str(c): c for c in drawn}.values(), key=lambda c: len(str(c)))
        if self.extras:
            cases += [self.with_extras(rng, case, Sizes()) for case in cases]
        for case in counted(cases, len(cases), "small cases"):
            yield from self._with_sequel(rng, case, Sizes())

    def large(self) -> Iterator[GrowingCases]:
        """Each series of growing cases."""
        extra_axes = [extra.axis for extra in self.extras.values() if extra.axis]
        axes, cost = [*self.generators.axes, *extra_axes], self.generators.cost
        plan = GrowthPlan(self.seeded("sizes"), axes, cost, self.settings, self.slow)
        every_series = plan.series()
        for grown, series in counted(every_series, len(every_series), "series"):
            yield grown, self._of_sizes(series)

    def seeded(self, *purpose: object) -> Random:
        """Random numbers that depend only on the seed, the contract and the purpose."""
        return Random(repr((self.settings.seed, self.contract.name, purpose)))

    def draw_small(self, rng: Random) -> Case:
        """A small case with its parameters, which has yet to be `repaired`."""
        return self.with_parameters(rng, self.generators.small(rng), Sizes())

    def with_parameters(
        self, rng: Random, case: Case, sizes: Sizes, usual: bool = False
    ) -> Case:
        """The case with the user's parameters, and the others drawn or `usual`."""
        case = with_params(case, **self.settings.params)
        for name, parameter in self.generators.parameters.items():
            value = parameter.usual if usual else None
            is_drawn = parameter.share == 1 if usual else rng.random() < parameter.share
            if value is None and is_drawn:
                value = parameter.draw(rng, case, sizes)
            if value is not None and name not in self.settings.params:
                case = with_params(case, **{name: value})
        return case

    def with_extras(self, rng: Random, case: Case, sizes: Sizes) -> Case:
        """The case with at least one of the extras, and by chance with others."""
        certain = rng.choice(list(self.extras))
        for name, extra in self.extras.items():
            if name == certain or (not extra.axis and rng.random() < 0.25):
                case = extra.add(rng, case, sizes)
        return case

    def repaired(self, case: Case) -> Case | None:
        """The case without its unfair rows, if it is within the limits and we solve it.

        Removing rows may make others unfair, so that is repeated a few times.
        """
        generators, case = self.generators, with_params(case, **self.settings.params)
        if "queries" in case and (most := self.settings.max_rows):
            beyond = range(most, len(case["queries"]))
            case = generators.layout.without(case, "queries", beyond)
        with suppress(InputError):
            for _ in range(8):
                if "X" in case and not any(case.get("y", [1])):  # no label is left
                    break
                if unfair := generators.unfair_rows(case := generators.update(case)):
                    case = generators.layout.without(case, "rows", unfair)
                    continue
                if self.is_within_limits(case):
                    self.contract.solve(case)
                    return case
                break
        return None

    def is_within_limits(self, case: Case) -> bool:
        """Whether the case lies within the limits that the candidate declares."""
        layout, limits = self.generators.layout, self.settings.limits
        sizes = layout.counts(case) if limits else {}
        if "magnitude" in limits and "magnitude" in self.generators.axes:
            sizes["magnitude"] = layout.magnitude(case)
        if any(size > limits.get(axis, size) for axis, size in sizes.items()):
            return False
        return not self.settings.single_precision or layout.fits_singles(case)

    def _of_sizes(self, series: Iterator[Sizes]) -> Iterator[tuple[Sizes, Case]]:
        for sizes in series:
            rng = self.seeded(sizes)
            case = self.with_parameters(rng, self.generators.large(rng, sizes), sizes)
            for extra in self.extras.values():
                if extra.axis:
                    case = extra.add(rng, case, sizes)
            if self.extras and rng.random() < (0.7 if sizes.is_middling else 0.3):
                case = self.with_extras(rng, case, sizes)
            yield from ((sizes, each) for each in self._with_sequel(rng, case, sizes))

    def _with_sequel(self, rng: Random, case: Case, sizes: Sizes) -> Iterator[Case]:
        """The case, and sometimes a second with the same rows and one thing changed.

        That catches a program which keeps something from one call to the next.
        """
        if first := self.repaired(case):
            yield first
            if self.generators.cost(sizes) < CASE_BUDGET and rng.random() < 0.18:
                if second := self.repaired(self._varied(rng, first, sizes)):
                    yield second

    def _varied(self, rng: Random, case: Case, sizes: Sizes) -> Case:
        parameters, layout = self.generators.parameters, self.generators.layout
        change = rng.choice(["labels", "order", *parameters, *self.extras])
        if change in parameters:
            value = parameters[change].draw(rng, case, sizes)
            return case if value is None else with_params(case, **{change: value})
        if change in self.extras:
            return self.extras[change].add(rng, case, sizes)
        if change == "labels" and "y" in case:
            return case | {"y": rng.sample(case["y"], len(case["y"]))}
        axis = next(iter(layout.axes))
        order = list(range(layout.size(case, axis)))
        order[1:-1] = order[-2:0:-1]  # a cache may look at the first and the last alone
        labels = {"y": case["y"]} if "y" in case else {}
        return layout.keeping(case, axis, order) | labels
