"""The options of a check, and the limits that a candidate may declare."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from reference.common.checks import check_integer, check_number
from reference.common.errors import InputError
from reference.oracle.contract import Case, Contract

EXAMPLES = 500
TOLERANCE = 1e-9
SINGLE_TOLERANCE = 1e-5
TIMEOUT = 10.0


@dataclass(frozen=True)
class Settings:
    """The options of `check`. `limits` maps an axis to its declared limit, or None."""

    examples: int = EXAMPLES
    seed: int = 0
    tolerance: float = TOLERANCE
    strict: bool = False
    large: bool | None = None
    also: str | Iterable[str] = ()
    timeout: float = TIMEOUT
    limits: Mapping[str, int | None] = field(default_factory=dict)
    single_precision: bool = False

    def __post_init__(self) -> None:
        check_integer("examples", self.examples, 0)
        check_integer("seed", self.seed, 0)
        check_number("tolerance", self.tolerance, 0)
        check_number("timeout", self.timeout, 0, 86_400)
        for axis, most in self.most.items():
            check_integer(f"max_{axis}", most, 1)
        words = self.also.split(",") if isinstance(self.also, str) else self.also
        names = [str(word).strip().lower() for word in words]
        object.__setattr__(self, "also", tuple(filter(None, names)))

    @property
    def most(self) -> dict[str, int]:
        """The declared limits. That on rows holds for the queries too.

        That on features holds for the categorical ones, which are counted apart.
        """
        limits = {**self.limits, "queries": self.limits.get("rows")}
        limits["categorical features"] = self.limits.get("features")
        return {axis: most for axis, most in limits.items() if most is not None}

    @property
    def puts_large(self) -> bool:
        return self.examples > 0 if self.large is None else self.large

    @property
    def tolerance_used(self) -> float:
        return max(self.tolerance, SINGLE_TOLERANCE * self.single_precision)

    def extras(self, contract: Contract) -> Sequence[str]:
        """The opt-in inputs that are asked for, in the contract's own order."""
        known = contract.generators.extras
        for name in self.also:
            if name != "all" and name not in known:
                raise InputError(
                    f"{contract.name} has no input named {name!r} for `also`; it has "
                    f"{', '.join(known) or 'none'}"
                )
        return [name for name in known if {name, "all"} & set(self.also)]

    def admits(self, contract: Contract, case: Case) -> bool:
        """Whether the case lies within the declared limits."""
        layout = contract.generators.layout
        sizes = layout.counts(case) if self.most else {}
        if "magnitude" in self.most and "magnitude" in contract.generators.axes:
            sizes["magnitude"] = layout.magnitude(case)
        if any(size > self.most.get(axis, size) for axis, size in sizes.items()):
            return False
        return not self.single_precision or layout.fits_singles(case)
