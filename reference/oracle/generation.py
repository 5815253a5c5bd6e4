"""A contract's generated cases, small and large, with the extras asked for."""

from collections.abc import Iterator, Sequence
from random import Random

from reference.common.errors import InputError
from reference.oracle.contract import Case, Contract
from reference.oracle.contracts import check_paper_is_unedited
from reference.oracle.growth import GrowthPlan
from reference.oracle.settings import Settings
from reference.oracle.tables import Sizes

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
        """The small cases, and then as many again with extras."""
        rng = self.seeded("small")
        cases = [self.generators.small(rng) for _ in range(self.settings.examples)]
        cases.sort(key=lambda case: len(str(case)))
        yield from filter(self.is_within_limits, cases)
        if self.extras:
            extended = (self.with_extras(rng, case, Sizes()) for case in cases)
            yield from filter(None, map(self.repaired, extended))

    def large(self) -> Iterator[GrowingCases]:
        """Each series of growing cases, and then shorter series with extras."""
        extra_axes = [extra.axis for extra in self.extras.values() if extra.axis]
        for with_extras in [False, True] if self.extras else [False]:
            plan = GrowthPlan(
                self.seeded("sizes", with_extras),
                self.generators,
                self.settings,
                self.slow,
                extra_axes if with_extras else None,
            )
            for axes, series in plan:
                yield axes, self._of_sizes(series, axes, with_extras)

    def seeded(self, *purpose: object) -> Random:
        """Random numbers that depend only on the seed, the contract and the purpose."""
        return Random(repr((self.settings.seed, self.contract.name, purpose)))

    def with_extras(self, rng: Random, case: Case, sizes: Sizes) -> Case:
        """The case with at least one of the extras, and by chance with others."""
        certain = rng.choice(list(self.extras))
        for name, extra in self.extras.items():
            if name == certain or rng.random() < (0.8 if extra.axis else 0.35):
                case = extra.add(rng, case, sizes)
        return case

    def repaired(self, case: Case) -> Case | None:
        """The case once repaired, if it is within the limits and we can answer it."""
        try:
            repaired = self.generators.repair(case)
            if repaired is None or not self.is_within_limits(repaired):
                return None
            self.contract.solve(repaired)
        except InputError:
            return None
        return repaired

    def is_within_limits(self, case: Case) -> bool:
        """Whether the case lies within the limits that the candidate declares."""
        layout, limits = self.generators.layout, self.settings.limits
        sizes = layout.counts(case) if limits else {}
        if "magnitude" in limits and "magnitude" in self.generators.axes:
            sizes["magnitude"] = layout.magnitude(case)
        if any(size > limits.get(axis, size) for axis, size in sizes.items()):
            return False
        return not self.settings.single_precision or layout.fits_singles(case)

    def _of_sizes(
        self, series: Iterator[Sizes], axes: Sequence[str], with_extras: bool
    ) -> Iterator[tuple[Sizes, Case]]:
        for sizes in series:
            rng = self.seeded(sizes, with_extras)
            case = self.generators.large(rng, sizes)
            if with_extras:
                case = self.with_extras(rng, case, sizes)
                for extra in self.extras.values():
                    if extra.axis in axes:
                        case = extra.add(rng, case, sizes)
            if repaired := self.repaired(case):
                yield sizes, repaired
