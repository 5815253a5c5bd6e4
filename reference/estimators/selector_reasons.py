"""Why a selector kept or deleted each row, read from the steps of its selection.

A row's friends are the rows of its own class, and its enemies are the others. S is the
paper's name for the set of rows that a selector has chosen so far.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from reference.common.aliases import Label
from reference.common.wording import briefly, by_name, one_line
from reference.gamma import condensing
from reference.gamma.condensing import nearest_among
from reference.gamma.shortcuts.condensing import Round
from reference.gamma.shortcuts.editing import Vote
from reference.gamma.similarity import Matrix


@dataclass(frozen=True, repr=False)
class SelectorExplanation:
    """Why one row was kept or deleted.

    `row` is its position, counted from 0, and `label` is its class. `kept` says whether
    it stays, and `reason` says why in words. `voters` lists the other rows that settled
    this, and `votes` says how many of them belong to each class.
    """

    row: int
    label: Label
    kept: bool
    reason: str
    voters: list[int]
    votes: dict[Label, int]

    def __repr__(self) -> str:
        fate = "stays" if self.kept else "goes"
        said = f"row {self.row} of class {one_line(self.label)} {fate}: {self.reason}"
        if self.voters:
            said += f" (voters {briefly(self.voters)}; votes {by_name(self.votes)})"
        return f"<{said}>"


Explanations = list[SelectorExplanation]


def explain_votes(
    votes: Iterable[Vote], labels: Sequence[Label], in_rounds: bool = False
) -> Explanations:
    """Explain an editor, which lets the neighbours of each row vote on it.

    A row's voters are the neighbours that took its last vote. If the editor works
    `in_rounds`, the reason names the round in which a row was outvoted.
    """
    last = {vote.x: vote for vote in votes}
    found = []
    for x, vote in last.items():
        reason = "its neighbours do not outvote it"
        if vote.outvoted:
            when = f" in round {vote.round_number}" if in_rounds else ""
            reason = f"its neighbours outvote it{when}"
        found.append(_explanation(x, not vote.outvoted, reason, vote.voters, labels))
    return found


def explain_cnn(
    D: Matrix, labels: Sequence[Label], start: Collection[int]
) -> Explanations:
    """Explain CNN, which visits the rows in turn and begins with those in `start`.

    A row's voters are the rows of S that were nearest to it at its last visit.
    """
    found = {x: _explanation(x, True, "S starts with it", [], labels) for x in start}
    S = start
    for visit in condensing.cnn_steps(D, labels, start):
        x, reason = visit.x, "its nearest rows in S are all friends"
        if x in visit.S:
            reason = (
                f"in pass {visit.pass_number}, no friend in S was nearer than "
                "every enemy"
            )
        found[x] = _explanation(x, x in visit.S, reason, nearest_among(S, x, D), labels)
        S = visit.S
    return [found[x] for x in sorted(found)]


def explain_gcnn(
    D: Matrix, labels: Sequence[Label], rounds: Iterable[Round]
) -> Explanations:
    """Explain GCNN, from the `rounds` in which it added rows to S.

    The voters of a row that stays are the friends that chose it as their nearest. Those
    of a row that goes are its nearest rows in S.
    """
    found = {}
    for count, done in enumerate(rounds, start=1):
        reason = (
            f"in round {count}, it had the most votes of its class's unabsorbed rows"
        )
        for x, friends in zip(done.added, done.unabsorbed, strict=True):
            voters = [
                y for y in friends if x in nearest_among(set(friends) - {y}, y, D)
            ]
            found[x] = _explanation(x, True, reason, voters, labels)
    reason = "a friend in S is nearer than any enemy, by more than the margin"
    return [
        found.get(x)
        or _explanation(x, False, reason, nearest_among(found, x, D), labels)
        for x in range(len(labels))
    ]


def explain_snn(D: Matrix, labels: Sequence[Label], S: Collection[int]) -> Explanations:
    """Explain SNN, where each row needs a friend in S nearer than all its enemies.

    The voters of a row that stays are the rows for which it is the only such friend.
    Those of a row that goes are all such friends that it has in S.
    """
    U = range(len(labels))
    held_by = [
        [s for s in condensing.related_friends(D, labels, x) if s in S] for x in U
    ]
    needed = "some rows have no other friend in S that is nearer than all their enemies"
    served = "S holds a friend that is nearer than all its enemies"
    return [
        _explanation(x, True, needed, [y for y in U if held_by[y] == [x]], labels)
        if x in S
        else _explanation(x, False, served, held_by[x], labels)
        for x in U
    ]


def explain_subset(S: Collection[int], labels: Sequence[Label]) -> Explanations:
    """Explain the genetic selector. It judges whole subsets, so no row has voters."""
    reasons = {
        True: "the best subset found holds it",
        False: "the best subset found lacks it",
    }
    U = range(len(labels))
    return [_explanation(x, x in S, reasons[x in S], [], labels) for x in U]


def as_edited(found: Explanations, S: Collection[int]) -> Explanations:
    """Correct the explanations of any rows that edited code treats otherwise."""
    reason = "so says the paper's function, as it has been edited"
    return [
        why
        if why.kept == (why.row in S)
        else SelectorExplanation(why.row, why.label, not why.kept, reason, [], {})
        for why in found
    ]


def _explanation(
    x: int, kept: bool, reason: str, voters: list[int], labels: Sequence[Label]
) -> SelectorExplanation:
    votes = dict(Counter(labels[y] for y in voters))
    return SelectorExplanation(x, labels[x], kept, reason, voters, votes)
