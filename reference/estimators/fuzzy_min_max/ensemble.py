"""Random hyperboxes, an ensemble of IOL-GFMM networks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from reference.common.aliases import Label
from reference.common.errors import InputError, InputWarning, warn
from reference.common.inputs import plain
from reference.common.wording import briefly, by_name, short
from reference.datasets import Dataset
from reference.estimators.base import seed_of
from reference.estimators.explanation import Explanation, shortened
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.rules import Rules, rule_of
from reference.estimators.fuzzy_min_max.unit_cube import (
    UnitCubeClassifier,
)
from reference.estimators.fuzzy_min_max.units import Side, number
from reference.estimators.progress import CountedList
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.family import ensemble, improved, shortcuts
from reference.fuzzy_min_max.family.draws import Draw, draws
from reference.fuzzy_min_max.family.ensemble import Ensemble, Member
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts import classifier


@dataclass(frozen=True)
class Vote:
    """One member's vote for the class `label`, and the box that it comes from.

    `index` is the box's position in that member, and `membership` is the row's in it.
    `ranges` has each feature's (low, high) in the units of the data, or None for a
    feature that the member does not see.
    """

    label: Label
    index: int
    membership: Real
    ranges: list[Side]


@dataclass(frozen=True, repr=False)
class EnsembleExplanation(Explanation):
    """Why random hyperboxes gave a row its `label`.

    `members` has each member's `Vote`, and `votes` counts them by class, from the most
    down. The `winners` are the classes with the most votes, and `label` is the one of
    them that was met first in learning.
    """

    label: Label
    winners: list[Label]
    votes: dict[Label, int]
    members: list[Vote]

    def _reason(self) -> str:
        return f"the votes are {by_name(self.votes)}"

    def details(self, learning: Dataset) -> Iterator[str]:
        lines = []
        for m, vote in enumerate(self.members):
            sides = zip(learning.feature_names, vote.ranges, strict=True)
            seen = (f"{f} is {units.side_in_words(side)}" for f, side in sides if side)
            lines.append(
                f"member {m} votes {vote.label}: membership {short(vote.membership)} "
                f"in box {vote.index}, where {' and '.join(seen)}"
            )
        return shortened(lines)


class MembersRules(list[Rules]):
    """Each member's rules, which print under its number."""

    def __repr__(self) -> str:
        parts = (f"member {m}:\n{indent(repr(r), '  ')}" for m, r in enumerate(self))
        return "\n".join(parts)


@dataclass(kw_only=True, eq=False, repr=False)
class RandomHyperboxes(UnitCubeClassifier[EnsembleExplanation, Ensemble]):
    """An ensemble of `IOLGFMM` networks, each on random rows and features, which vote.

    It takes labelled rows with no missing values. `shares` gives the mean of the
    members' shares, and the vote need not pick the largest of those.

    The defaults of the authors' library are `max_samples=0.5, max_features="sqrt"`. Ten
    such members are far less accurate than one network, and can all miss a small class.
    So by default each member learns every row, in an order of its own, and sees more
    features. Under `scale`, a constant feature is never drawn.

    - `theta`, `gamma`, `scale`, `max_rows`: as for `OnlineGFMM`.
    - `n_estimators`: the number of members, up to 10,000.
    - `max_samples`: the share of the rows that each member learns, above 0 and up to 1.
    - `sampling`: how those rows are drawn. "stratified" keeps each class's share of
      them, and "balanced" gives all classes the same share. "plain" ignores the
      classes, and so does "bootstrap", which may also draw a row more than once.
    - `max_features`: the most features that a member sees, of n. Each member picks its
      number at random, from 1 up to this. "sqrt" is the square root of n. With "auto"
      the number runs from twice that root up to n. With "all", every member sees all of
      them, which is bagging. Classic bagging also has `sampling="bootstrap"`.
    - `fixed_features`: whether every member sees exactly `max_features` features.
    - `random_state`: the seed of the draws. None gives other draws each time.

    >>> X = [[1, 10], [2, 20], [8, 80], [9, 90]]
    >>> RandomHyperboxes().fit(X, "aabb").explain([[3, 30]])
    [<a: the votes are a 10>]
    """

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    n_estimators: int = 10
    max_samples: Real = 1
    sampling: str = "stratified"
    max_features: int | str = "auto"
    fixed_features: bool = False
    random_state: int | None = 0
    max_rows: int = 20_000
    literal: bool = False

    _trials = ({"theta": 0.5, "gamma": [2, 1, 4], "n_estimators": 2},)

    @property
    def members_(self) -> list[Member]:
        """Each member's `draw` of rows and features, and its `model` with the boxes."""
        return list(self._learned.members)

    @property
    def size_(self) -> int:
        """The number of boxes in all the members."""
        return sum(len(member.model.boxes) for member in self.members_)

    def rules(self, feature_names: Sequence[str] | None = None) -> MembersRules:
        """For each member, its boxes as rules on the features that it sees.

        The rules are in the units of the data. One that a row meets decides only that
        member's vote.
        """
        names = self._feature_names(feature_names)
        return MembersRules(
            Rules(rule_of(B, self._sides(member, B), names) for B in member.model.boxes)
            for member in self._model.members
        )

    def _check_patterns(self, patterns: Sequence[Box], scale: bool) -> None:
        ensemble.check_complete(patterns)
        super()._check_patterns(patterns, scale)

    def _learn_boxes(self, patterns: list[Box]) -> Ensemble:
        if plain(self.fixed_features) not in (True, False):
            raise InputError(
                f"`fixed_features` must be True or False, not {self.fixed_features!r}"
            )
        drawn = self._draws([X.label for X in patterns], len(patterns[0].v))
        seen = {patterns[t].label for draw in drawn for t in draw.rows}
        if lost := dict.fromkeys(X.label for X in patterns if X.label not in seen):
            cause = (
                f"no member drew a row of {briefly(map(repr, lost))}, so the ensemble "
                "never gives that answer; raise `max_samples`"
            )
            warn(InputWarning(cause), stacklevel=4)
        form: Any = improved if self._is_literal else shortcuts.improved
        theta, gamma = number(self.theta), self._gamma()
        members = CountedList(drawn, "members")
        return ensemble.learn(patterns, members, theta, gamma, form.learn)

    def _draws(self, labels: list[Label], n: int) -> list[Draw]:
        """Each member's rows, and its features from among those that vary."""
        features = units.varying(self._ranges) if self._ranges else list(range(n))
        most = plain(self.max_features)
        if type(most) is int and most <= n:
            most = min(most, len(features))
        drawn = draws(
            labels,
            len(features),
            plain(self.n_estimators),
            number(self.max_samples),
            self.sampling,
            most,
            self.fixed_features,
            seed_of(plain(self.random_state)),
        )
        return [Draw(d.rows, [features[j] for j in d.features]) for d in drawn]

    def _winners(self, row: list[Any]) -> list[Label]:
        X = self._pattern(row)
        cast = ensemble.votes(self._model, X, self._classifier.classify)
        return ensemble.elected(cast, self._model.classes)

    def _support(self, row: list[Any]) -> dict[Label, Real]:
        outputs = self._classifier.class_outputs if self._is_literal else _class_outputs
        return ensemble.mean_shares(self._model, self._pattern(row), outputs)

    def _explain(self, row: list[Any]) -> EnsembleExplanation:
        X = self._pattern(row)
        members = [self._vote(member, X) for member in self._model.members]
        cast = [vote.label for vote in members]
        winners = ensemble.elected(cast, self._model.classes)
        votes = dict(Counter(sorted(cast, key=self._model.classes.index)).most_common())
        return EnsembleExplanation(winners[0], winners, votes, members)

    def _vote(self, member: Member, X: Box) -> Vote:
        model: Any = member.model
        seen = ensemble.seen_by(member.draw, X)
        i = self._classifier.winning_boxes(model, seen)[0]
        B = model.boxes[i]
        b = model.membership(B, seen, model.gamma)
        return Vote(B.label, i, b, self._sides(member, B))

    def _sides(self, member: Member, B: Box) -> list[Any]:
        """A member's box in the units of the data, with None where it sees nothing."""
        features = member.draw.features
        ranges = self._ranges and [self._ranges[j] for j in features]
        sides = dict(zip(features, units.sides(B, ranges), strict=True))
        return [sides.get(j) for j in range(self.n_features_in_)]


def _class_outputs(model: classifier.Model, X: Box) -> dict[Label, Real]:
    classes = (label for label, boxes in model.grid.labelled.items() if boxes)
    return {label: classifier.best_of_class(model, X, label)[0] for label in classes}
