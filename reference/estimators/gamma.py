"""The Gamma classifier."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from reference.common.aliases import Label, Number, Row
from reference.common.inputs import plain_parameter
from reference.common.wording import by_name
from reference.datasets import Dataset
from reference.estimators.base import Classifier
from reference.estimators.explanation import Explanation, shortened
from reference.estimators.forms import in_tenths
from reference.gamma import classifier, shortcuts, unstopped
from reference.gamma.classifier import Options, Outcome, Round
from reference.gamma.coding import Decimals


@dataclass(frozen=True, repr=False)
class GammaExplanation(Explanation):
    """Why the Gamma classifier gave a row its `label`.

    `winners` lists the classes with the best score. Each of the `rounds` has a `theta`,
    and each class's score `c` of eq. (5) at that θ. The rounds listed are those at 0,
    at ρ₀, at any ρ and wherever a score changes, up to the one that decides. The
    literal form lists every θ. There are none if `check_stored` gave the answer.
    """

    label: Label
    winners: list[Label]
    rounds: list[Round]

    def _reason(self) -> str:
        if not self.rounds:
            return "it is stored, and only under this class"
        last = self.rounds[-1]
        return f"at θ = {last.theta} the scores are {by_name(last.c)}"

    def details(self, learning: Dataset) -> Iterator[str]:
        if self.label is None:
            yield "unknown: a tie at θ = ρ₀, on a score within unknown_threshold"
        earlier = self.rounds[:-1]
        yield from shortened(f"at θ = {r.theta}: {by_name(r.c)}" for r in earlier)


@dataclass(kw_only=True, eq=False, repr=False)
class GammaClassifier(Classifier[GammaExplanation]):
    """The Gamma classifier, for rows of numbers.

    A stored row matches a query on a feature if their coded values differ by at most θ.
    Each class scores its mean number of matches, and θ grows from 0 until one class has
    the best score.

    Two defaults differ from the paper, and `levels=None, stop="min"` restores it. The
    paper keeps every digit, so that measurements match only by chance. And it stops θ
    at the range of the narrowest feature, however far the query is from every row.

    - `levels`: the number of equally spaced values to which each feature is rounded.
      "auto" is 11, but a feature of at most 11 whole values keeps them. None keeps
      every digit.
    - `decimals`: instead of `levels`, how many decimal places to keep, as one number or
      one for each feature.
    - `weights`: how much a match counts on each feature. By default all count 1.
    - `stop`: the last θ to try, ρ. "min" is the smallest of the features' coded ranges,
      "max" the largest, and a whole number is used as it is. Of the classes that tie
      there, the one learned first wins. With None, θ grows until a class wins. If none
      ever does, the first θ whose scores differ decides, and then the larger class.
    - `check_stored`: if true, a query whose code equals that of stored rows of just one
      class gets that class at once.
    - `unknown_threshold`: if given, a query gets None, for unknown, when classes tie at
      θ = ρ₀ with a score no higher than this.

    After `fit`, `rho_` is ρ or None, and `rho_0_` is ρ₀, the smallest coded range.

    A class's support in `shares` is its score at the θ that decides. A row that gets
    None has equal shares, and one that `check_stored` answers gives its class the whole
    share.

    >>> model = GammaClassifier().fit([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB")
    >>> model.predict([[3, 9], [5, 6]])
    ['A', 'B']
    >>> model.explain([[5, 6]])[0].rounds[-1]
    Round(theta=1, c={'A': Fraction(0, 1), 'B': Fraction(1, 2)})
    """

    decimals: Decimals = None
    levels: int | str | None = "auto"
    weights: Row | None = None
    stop: str | int | None = None
    check_stored: bool = False
    unknown_threshold: Number | None = None
    literal: bool = False

    _departures: ClassVar = {"levels": ("auto", None), "stop": (None, "min")}
    _paper = "gamma"
    _trials = (
        {"weights": [2, 1, 3]},
        {"levels": None, "stop": "min", "unknown_threshold": 1, "check_stored": True},
    )

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        params = {name: plain_parameter(v) for name, v in self.get_params().items()}
        del params["literal"]
        if self.decimals is not None and self.levels == "auto":
            params["levels"] = None
        if self.stop is None:  # each query gets a ρ of its own
            params["stop"] = "max"
        self._model = self._form.learn(rows, labels, Options(**params))
        self.rho_0_ = self._model.rho_0
        self.rho_ = None if self.stop is None else self._model.rho

    @property
    def size_(self) -> int:
        """The number of rows stored."""
        return len(self._model.e)

    @property
    def _form(self) -> Any:
        return classifier if self._is_literal else shortcuts.classifier

    def _outcome(self, row: list[Any]) -> Outcome:
        recall: Callable[[Any, Row], Outcome] = self._form.recall
        if self.rho_ is None:
            return unstopped.recall(self._model, row, recall)
        return recall(self._model, row)

    def _support(self, row: list[Any]) -> Mapping[Label, Any]:
        outcome = self._outcome(row)
        if outcome.rounds and outcome.winners != [None]:
            return outcome.rounds[-1].c
        return dict.fromkeys(outcome.winners, 1)

    def _winners(self, row: list[Any]) -> list[Label]:
        # Most queries are decided before ρ, and then their scores need not be written.
        quick = [] if self._is_literal else self._form.winners(self._model, row)
        return quick if len(quick) == 1 else self._outcome(row).winners

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        # Each feature has its own coding, so one of decimals stands beside whole ones.
        X, queries = (
            [[t[0], *row[1:]] for t, row in zip(in_tenths(rows), rows, strict=True)]
            for rows in (X, [*queries, X[0]])
        )
        explanations = super()._trial_results(X, y, queries)
        # The shortcut skips the rounds that change nothing.
        return [(why.winners, why.rounds[-1:]) for why in explanations]

    def _explain(self, row: list[Any]) -> GammaExplanation:
        outcome = self._outcome(row)
        return GammaExplanation(outcome.winners[0], outcome.winners, outcome.rounds)
