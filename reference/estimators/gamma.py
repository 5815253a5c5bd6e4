"""The Gamma classifier."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from reference.common.aliases import Label, Number, Row
from reference.common.errors import InputWarning, warn
from reference.common.inputs import plain_parameter
from reference.common.wording import by_name
from reference.estimators.base import Classifier, summary
from reference.gamma import shortcuts
from reference.gamma.classifier import Options, Round
from reference.gamma.coding import Decimals

__all__ = ["GammaClassifier", "GammaExplanation"]

# More distinct values than this are measurements, rather than counts or grades.
MOST_GRADES = 50


@dataclass(frozen=True, repr=False)
class GammaExplanation:
    """Why the Gamma classifier gave a row its `label`.

    `winners` lists the classes with the best score. Each of the `rounds` has a `theta`,
    and each class's score `c` of eq. (5) at that θ. The rounds listed are those at 0,
    at ρ₀, at ρ and wherever a score changes, up to the one that decides. There are none
    if `check_stored` gave the answer.
    """

    label: Label
    winners: list[Label]
    rounds: list[Round]

    def __repr__(self) -> str:
        if not self.rounds:
            return summary(self, "it is stored, and only under this class")
        last = self.rounds[-1]
        return summary(self, f"at θ = {last.theta} the scores are {by_name(last.c)}")


class GammaClassifier(Classifier[GammaExplanation]):
    """The Gamma classifier, for rows of numbers.

    A stored row matches a query on a feature if their coded values differ by at most θ.
    Each class scores its mean number of matches, and θ grows from 0 until one class has
    the best score. By default every digit is kept, so the method mostly counts values
    that are exactly equal. That suits counts and grades. For measurements, set
    `levels`.

    - `decimals`: how many decimal places to keep, as one number or one for each
      feature.
    - `levels`: instead of `decimals`, the number of equally spaced values to which each
      feature is rounded. 11 is a good start.
    - `weights`: how much a match counts on each feature. By default all count 1.
    - `stop`: the last θ to try, ρ. "min" is the smallest of the features' coded ranges,
      and "max" the largest; a whole number is used as it is.
    - `check_stored`: if true, a query whose code equals that of stored rows of just one
      class gets that class at once.
    - `unknown_threshold`: if given, a query gets None, for unknown, when classes tie at
      θ = ρ₀ with a score no higher than this.

    After `fit`, `rho_` is ρ, and `rho_0_` is ρ₀, the smallest coded range. The work is
    done by the shortcut, which gives the answers of the literal form more quickly.

    A class's support in `shares` is its score at the θ that decides. A row that gets
    None has equal shares, and one that `check_stored` answers gives its class the whole
    share.

    >>> model = GammaClassifier().fit([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB")
    >>> model.predict([[3, 9], [5, 6]])
    ['A', 'B']
    >>> model.explain([[5, 6]])[0].rounds[-1]
    Round(theta=1, c={'A': Fraction(0, 1), 'B': Fraction(1, 2)})
    """

    def __init__(
        self,
        *,
        decimals: Decimals = None,
        levels: int | None = None,
        weights: Row | None = None,
        stop: str | int = "min",
        check_stored: bool = False,
        unknown_threshold: Number | None = None,
    ) -> None:
        self.decimals = decimals
        self.levels = levels
        self.weights = weights
        self.stop = stop
        self.check_stored = check_stored
        self.unknown_threshold = unknown_threshold

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        params = {name: plain_parameter(v) for name, v in self.get_params().items()}
        self._model = shortcuts.learn(rows, labels, Options(**params))
        self.rho_0_, self.rho_ = self._model.rho_0, self._model.rho
        for doubt in self._doubts():
            doubt.owner = type(self).__name__
            warn(doubt, stacklevel=3)

    def _doubts(self) -> Iterator[InputWarning]:
        """Warnings about default settings that suit these rows badly."""
        e_m = [scale.e_m for scale in self._model.scales]
        distinct = [len(set(values)) for values in zip(*self._model.e, strict=True)]
        if (
            self.levels is None
            and self.decimals is None
            and max(distinct) > MOST_GRADES
        ):
            yield InputWarning(
                f"a feature has more than {MOST_GRADES} distinct values, and Gamma "
                "mostly counts exact matches; try `levels=11`"
            )
        # A θ below the usual gap between a feature's values seldom finds a match there.
        gap = max(e // max(1, n - 1) for e, n in zip(e_m, distinct, strict=True))
        if self.stop == "min" and self.rho_ <= gap and 10 * self.rho_ < max(e_m):
            yield InputWarning(
                "this feature is constant, or far narrower than the others. It stops θ "
                "so early that many rows may end in a tie, and get the first class; "
                "leave it out, or try `stop='max'`",
                column=e_m.index(self.rho_),
            )

    @property
    def size_(self) -> int:
        """The number of rows stored."""
        return len(self._model.e)

    def _support(self, row: list[Any]) -> Mapping[Label, Any]:
        outcome = shortcuts.recall(self._model, row)
        if outcome.rounds and outcome.winners != [None]:
            return outcome.rounds[-1].c
        return dict.fromkeys(outcome.winners, 1)

    def _winners(self, row: list[Any]) -> list[Label]:
        return shortcuts.winners(self._model, row)

    def _explain(self, row: list[Any]) -> GammaExplanation:
        outcome = shortcuts.recall(self._model, row)
        return GammaExplanation(outcome.winners[0], outcome.winners, outcome.rounds)
