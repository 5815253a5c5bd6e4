"""The options of a check, and the limits that a candidate may declare."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from reference.common.checks import check_integer, check_number

EXAMPLES = 500
TOLERANCE = 1e-9
SINGLE_TOLERANCE = 1e-5
TIMEOUT = 10.0


@dataclass
class Settings:
    """The options of `check`, whose docstring explains them."""

    examples: int = EXAMPLES
    seed: int = 0
    tolerance: float = TOLERANCE
    strict: bool = False
    also: str | Iterable[str] = ()
    params: Mapping[str, Any] = field(default_factory=dict)
    keep_going: bool = False
    timeout: float = TIMEOUT
    max_rows: int | None = None
    max_features: int | None = None
    max_classes: int | None = None
    max_magnitude: int | None = None
    single_precision: bool = False

    def __post_init__(self) -> None:
        check_integer("examples", self.examples, 0)
        check_integer("seed", self.seed, 0)
        check_number("tolerance", self.tolerance, 0)
        check_number("timeout", self.timeout, 0, 86_400)
        for axis, most in self.limits.items():
            check_integer(f"max_{axis}", most, 1)
        words = self.also.split(",") if isinstance(self.also, str) else self.also
        self.also = list(filter(None, (str(word).strip().lower() for word in words)))

    @cached_property
    def limits(self) -> dict[str, int]:
        """The largest size of a case on each axis for which a limit is declared."""
        limits = {
            "rows": self.max_rows,
            "queries": self.max_rows,
            "features": self.max_features,
            "categorical features": self.max_features,
            "classes": self.max_classes,
            "magnitude": self.max_magnitude,
        }
        return {axis: most for axis, most in limits.items() if most is not None}

    @property
    def tolerance_used(self) -> float:
        return max(self.tolerance, SINGLE_TOLERANCE if self.single_precision else 0)
