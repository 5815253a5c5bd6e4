"""IOL-GFMM, whose boxes count their rows and are never contracted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reference.common.checks import check_choice
from reference.estimators.fuzzy_min_max.base import BestBox
from reference.estimators.fuzzy_min_max.incremental import IncrementalClassifier
from reference.estimators.fuzzy_min_max.rules import rows_in_words
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, TieRule, nearest_first
from reference.fuzzy_min_max.family import improved, shortcuts
from reference.fuzzy_min_max.family.counts import counted
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.parameters import Gamma

_TIE_RULES: dict[str, TieRule] = {"count": count_rule, "manhattan": nearest_first}


@dataclass(frozen=True)
class CountedBestBox(BestBox):
    """A `BestBox` of a network that counts rows. The box has absorbed `count` of them.

    `class_count` adds up the counts of all the boxes of its class that give the row the
    same membership. It is what the count rule compares between classes that tie.
    """

    count: int
    class_count: int

    def _heading(self) -> str:
        said = f"box {self.index}, which has {rows_in_words(self.count)}"
        if self.class_count > self.count:
            said += f"; all its class's best boxes have {self.class_count:,}"
        return said


class CountingClassifier(IncrementalClassifier):
    """A network whose boxes each have a `count`, which can settle ties."""

    tie_rule: str

    def _chosen_tie_rule(self) -> TieRule:
        check_choice("tie_rule", self.tie_rule, _TIE_RULES)
        return _TIE_RULES[self.tie_rule]

    def _best_box(self, b: Real, tied: list[int]) -> BestBox:
        counts = [counted(self._model.boxes[i]).count for i in tied]
        ranges = self._sides(self._model.boxes[tied[0]])
        return CountedBestBox(tied[0], b, ranges, counts[0], sum(counts))


@dataclass(kw_only=True, eq=False, repr=False)
class IOLGFMM(CountingClassifier):
    """GFMM with improved online learning (IOL-GFMM), which never contracts a box.

    A box grows only if it would then meet no box of another class. So if no value is
    missing, every learning row stays inside a box of its class. Each box in `boxes_`
    has a `count` of its rows. Like `OnlineGFMM`, it takes intervals, missing values and
    unlabelled rows.

    - `theta`, `gamma`, `scale`, `max_rows`: as for `OnlineGFMM`.
    - `tie_rule`: how to choose between classes with equal membership. With "count", the
      class whose tied boxes have more rows wins, unless the query repeats a row that is
      a box by itself. With "manhattan", the box with the nearest centre wins.

    >>> model = IOLGFMM(theta=0.5).fit([[10], [30], [20], [50]], "aabb")
    >>> model.rules(["length"])
    if length is 10 to 30, then a (2 rows)
    if length is 20, then b (1 row)
    if length is 50, then b (1 row)
    >>> model.predict([[20], [21]])
    ['b', 'a']
    """

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    tie_rule: str = "count"
    max_rows: int = 20_000
    literal: bool = False

    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        theta, tie_rule = number(self.theta), self._chosen_tie_rule()
        learn = improved.learn if self._is_literal else shortcuts.improved.learn
        model = learn(patterns, theta, self._gamma(), start)
        return replace(model, tie_rule=tie_rule)
