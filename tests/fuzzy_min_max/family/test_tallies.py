"""Tallies, their entropy and the clash. Expected values are derived by hand."""

from fractions import Fraction

import pytest

from reference.fuzzy_min_max.boxes import Box, point
from reference.fuzzy_min_max.family import tallies
from reference.fuzzy_min_max.family.counts import CountedBox
from reference.fuzzy_min_max.family.tallies import MixedBox, with_categories

B = MixedBox((0,), (Fraction(1, 4),), "a", 3, ({"R": 2, "G": 1}, {None: 3}))


def test_the_membership_weighs_the_numbers_by_alpha_and_stays_exact():
    X = with_categories(point([Fraction(1, 2)]), ["G", None])
    # The numbers give 1 - 2 × 1/4, and the categories (1/3 + 1) / 2.
    assert tallies.mixed_membership(B, X, [2], Fraction(1, 4)) == Fraction(
        1, 8
    ) + Fraction(1, 2)


def test_with_one_kind_of_feature_alpha_does_not_count():
    numbers, words = MixedBox((0,), (0,)), MixedBox((), (), "a", 4, ({"R": 1, "G": 3},))
    assert tallies.mixed_membership(numbers, MixedBox((0.25,), (0.25,)), [2], 0) == 0.5
    assert (
        tallies.mixed_membership(words, with_categories(Box((), ()), "G"), [], 1)
        == 0.75
    )


def test_a_pattern_of_count_3_adds_3_to_each_tally_and_leaves_the_box_alone():
    X = with_categories(CountedBox((0,), (0,), None, 3), ["G", "long"])
    assert str(X) == "[0, 0]×{G: 3}×{long: 3}:?(3)"
    assert tallies.absorb(B, X).tallies == ({"R": 2, "G": 4}, {None: 3, "long": 3})
    assert B.tallies == ({"R": 2, "G": 1}, {None: 3})
    # The first tally keeps its entropy, which had half the weight.
    assert tallies.entropy_growth(B, X) == pytest.approx([0.918296 / 2, 1], abs=1e-6)


@pytest.mark.parametrize(
    ("v", "count", "kept", "clashes"),
    [
        (0.25, 6, ({"G": 2, "B": 4}, {None: 6}), True),
        (0.5, 6, ({"G": 2, "B": 4}, {None: 6}), False),
        (0.25, 6, ({"G": 2, "B": 4}, {None: 5, "long": 1}), False),
        (0.25, 3, ({"B": 3}, {None: 3}), False),
    ],
)
def test_a_clash_needs_the_sides_and_every_tally(v, count, kept, clashes):
    other = MixedBox((v,), (1,), "b", count, kept)
    assert tallies.clash(B, other) == tallies.clash(other, B) == clashes
