"""What IOL-GFMM, EIOL-GFMM and RFMNN tried with each pattern, and why it failed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic

from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.expansion import expand, fits, ranking
from reference.fuzzy_min_max.family import improved, mixed, refined, tallies
from reference.fuzzy_min_max.family.counts import Counted, CountedBox, counted, hull
from reference.fuzzy_min_max.family.improved import rivals_met
from reference.fuzzy_min_max.family.tallies import MixedBox
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.ties import Tier, later_first


@dataclass(frozen=True)
class Refusal:
    """Box i may not grow, since it fails a `test`: "size", "entropy" or "overlap".

    In the last case k is the first rival that it would meet.
    """

    i: int
    test: str
    k: int | None = None


@dataclass(frozen=True)
class ImprovedStep(Generic[Counted]):
    """A record of learning one pattern X. `boxes` holds all the boxes afterwards.

    `ranked` lists the memberships of X in the compatible boxes, and `refused` the boxes
    that were tried and might not grow. Box i absorbed X: as it stood if X was `covered`
    by it already, and otherwise by growing. If i is None, X became a new box.
    """

    X: Counted
    ranked: list[Tier]
    refused: list[Refusal]
    i: int | None
    covered: bool
    boxes: list[Counted]


@dataclass(frozen=True)
class Split:
    """The split of box k on axis j. `boxes` holds all the boxes after it.

    Box k is then the lower part, and the last box is the upper part.
    """

    k: int
    j: int
    boxes: list[Box]


@dataclass(frozen=True)
class RefinedStep:
    """A record of learning one point X. `boxes` holds all the boxes afterwards.

    `ranked` lists the memberships of X in the boxes of its class, and box i, the best,
    was tried. If X was `covered` by it, nothing changed. Otherwise it grew, unless it
    was `refused` or there was no box to try. Then X became a new box, and the rivals
    around it were split as `splits` records.
    """

    X: Box
    ranked: list[Tier]
    i: int | None
    boxes: list[Box]
    covered: bool = False
    refused: Refusal | None = None
    splits: list[Split] = field(default_factory=list)


def improved_steps(
    patterns: Iterable[Box], theta: Real, gamma: Gamma, start: Sequence[Box] = ()
) -> Iterator[ImprovedStep[CountedBox]]:
    """The record of IOL-GFMM on each pattern."""
    B = list(map(counted, start))
    for X in map(counted, patterns):
        ranked, refusal = ranking(B, X, gamma), partial(_refusal, B, X, theta)
        B = improved.present(B, X, theta, gamma)
        yield _improved_step(X, ranked, refusal, B)


def mixed_steps(
    patterns: Iterable[MixedBox],
    settings: mixed.Settings,
    gamma: Gamma,
    start: Sequence[MixedBox] = (),
) -> Iterator[ImprovedStep[MixedBox]]:
    """The record of EIOL-GFMM on each pattern."""
    B = list(start)
    for X in patterns:
        ranked = ranking(B, X, gamma, settings.membership)
        refusal = partial(_mixed_refusal, B, X, settings)
        B = mixed.present(B, X, settings, gamma)
        yield _improved_step(X, ranked, refusal, B)


def refined_steps(
    patterns: Iterable[Box],
    theta: Real,
    gamma: Gamma,
    epsilon: Real,
    start: Sequence[Box] = (),
) -> Iterator[RefinedStep]:
    """The record of RFMNN on each point."""
    B = list(start)
    for X in patterns:
        ranked = ranking(B, X, gamma, simpson_membership)
        b, i = next(later_first(ranked), (None, None))
        refused = None if i is None or b == 1 else _refusal(B, X, theta, i)
        splits = _splits([*B, X], epsilon) if i is None or refused else []
        B = refined.present(B, X, theta, gamma, epsilon)
        yield RefinedStep(X, ranked, i, B, b == 1, refused, splits)


def _improved_step(
    X: Counted,
    ranked: list[Tier],
    refusal: Callable[[int], Refusal | None],
    after: list[Counted],
) -> ImprovedStep[Counted]:
    refused: list[Refusal] = []
    for b, i in later_first(ranked):
        if b == 1 or not (why := refusal(i)):
            return ImprovedStep(X, ranked, refused, i, b == 1, after)
        refused.append(why)
    return ImprovedStep(X, ranked, refused, None, False, after)


def _refusal(B: Sequence[Box], X: Box, theta: Real, i: int) -> Refusal | None:
    if not fits(B[i], X, theta):
        return Refusal(i, "size")
    met = list(rivals_met(B, i, expand(B[i], X)))
    return Refusal(i, "overlap", met[0]) if met else None


def _mixed_refusal(
    B: Sequence[MixedBox], X: MixedBox, settings: mixed.Settings, i: int
) -> Refusal | None:
    if not fits(B[i], X, settings.theta):
        return Refusal(i, "size")
    if not mixed.stays_pure(B[i], X, settings):
        return Refusal(i, "entropy")
    H = hull(B[i], X, tallies.absorb)
    met = [k for k in rivals_met(B, i, H) if tallies.clash(H, B[k])]
    return Refusal(i, "overlap", met[0]) if met else None


def _splits(boxes: Sequence[Box], epsilon: Real) -> list[Split]:
    B, X, splits = list(boxes), boxes[-1], []
    for k in rivals_met(boxes, len(boxes) - 1, X):
        if (j := refined.axis_to_split(B[k], X)) is not None:
            B[k], upper = refined.split(B[k], X, j, epsilon)
            B.append(upper)
            splits.append(Split(k, j, list(B)))
    return splits
