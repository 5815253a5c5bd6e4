"""A contract's generated cases, small and large, with the extras asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from reference.common.errors import InputError
from reference.oracle.contract import Case, Contract
from reference.oracle.ladders import Ladders
from reference.oracle.settings import Settings
from reference.oracle.tables import Sizes

# The axes that a ladder stretches, and its cases with their sizes, from the smallest.
Climb = tuple[Sequence[str], Iterator[tuple[Sizes, Case]]]


@dataclass(frozen=True)
class Generator:
    """The cases of one check. `slow` is as in `Ladders`, and is shared by them all."""

    contract: Contract
    settings: Settings
    extras: Sequence[str]
    slow: dict[str, int] = field(default_factory=dict)

    def small(self) -> Iterator[Case]:
        """The small cases, and then as many again with extras."""
        rng, draw = self.seeded("small"), self.contract.generators.small
        cases = [draw(rng) for _ in range(self.settings.examples)]
        cases.sort(key=lambda case: len(str(case)))
        yield from (case for case in cases if self.settings.admits(self.contract, case))
        for case in cases if self.extras else []:
            if fair := self.finished(self.with_extras(rng, case, Sizes())):
                yield fair

    def large(self) -> Iterator[Climb]:
        """The ladders of large cases, and then shorter ones with extras."""
        yield from self._ladders(with_extras=False)
        if self.extras:
            yield from self._ladders(with_extras=True)

    def seeded(self, *purpose: object) -> Random:
        """Random numbers that depend on the seed and their purpose, and on no more."""
        return Random(repr((self.settings.seed, self.contract.name, purpose)))

    def with_extras(self, rng: Random, case: Case, sizes: Sizes) -> Case:
        """The case with at least one of the extras, and by chance with others."""
        certain = rng.choice(self.extras)
        for name in self.extras:
            extra = self.contract.generators.extras[name]
            if name == certain or rng.random() < (0.8 if extra.axis else 0.35):
                case = extra.add(rng, case, sizes)
        return case

    def finished(self, case: Case) -> Case | None:
        """The case once mended, if it is within the limits and we can answer it."""
        try:
            mended = self.contract.generators.mend(case)
            if mended is None or not self.settings.admits(self.contract, mended):
                return None
            self.contract.solve(mended)
        except InputError:
            return None
        return mended

    def _ladders(self, with_extras: bool) -> Iterator[Climb]:
        made = self.contract.generators
        opened = {made.extras[name].axis: name for name in self.extras if with_extras}
        ladders = Ladders(
            self.seeded("sizes", with_extras),
            [*made.axes, *filter(None, opened)],
            made.cost,
            self.settings.most,
            self.settings.single_precision,
            new=list(filter(None, opened)) if with_extras else None,
            slow=self.slow,
        )

        def climb(
            axes: Sequence[str], ladder: Iterator[Sizes]
        ) -> Iterator[tuple[Sizes, Case]]:
            for sizes in ladder:
                rng = self.seeded(sizes, with_extras)
                case = made.large(rng, sizes)
                if with_extras:
                    case = self.with_extras(rng, case, sizes)
                for axis in filter(opened.__contains__, axes):
                    case = made.extras[opened[axis]].add(rng, case, sizes)
                if fair := self.finished(case):
                    yield sizes, fair

        return ((axes, climb(axes, ladder)) for axes, ladder in ladders)
