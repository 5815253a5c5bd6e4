"""EIOL-GFMM, in both forms. Expected values are derived by hand."""

import pytest

from reference.fuzzy_min_max.boxes import Box, point
from reference.fuzzy_min_max.classifier import class_outputs, winners
from reference.fuzzy_min_max.family import mixed
from reference.fuzzy_min_max.family.mixed import Settings
from reference.fuzzy_min_max.family.tallies import MixedBox, with_categories
from tests.errors import message_of
from tests.fuzzy_min_max.family.cases import coloured, shown


def test_a_box_takes_a_new_category_at_delta_one_half_from_count_9(form):
    for n, boxes in (8, 2), (9, 1):
        patterns = coloured([0] * (n + 1), "a" * (n + 1), "R" * n + "G")
        assert len(form.mixed.learn(patterns, Settings(0.5)).boxes) == boxes


@pytest.mark.parametrize(("delta", "passes"), [(0.75, True), (0.7, False)])
def test_the_mean_is_over_all_the_categorical_features(delta, passes):
    B, X = coloured([0, 0], "aa", ["AAAA", "BBAB"])
    assert mixed.stays_pure(B, X, Settings(1, delta, entropy_test="mean")) == passes


def test_it_is_the_new_tallies_that_must_not_clash(form):
    # Grown, class a has red at 1/2, and so it clashes only with a rival that has too.
    patterns = coloured([0.25, 0.25, 0, 0.5], "bbaa", "RBRG")
    settings = Settings(theta=0.5, delta=1)
    assert len(form.mixed.learn(patterns, settings).boxes) == 3
    assert len(form.mixed.learn(patterns[:1] + patterns[2:], settings).boxes) == 2


def test_categories_alone_tie_for_the_earlier_box(form):
    R, G, B = map(with_categories, (Box((), (), c) for c in "abc"), "RGB")
    model = form.mixed.learn([G, R, R, G], Settings(theta=0))
    assert shown(model.boxes) == "{G: 2}:b(2) {R: 2}:a(2)"
    assert winners(model, B) == ["b", "a"]
    assert winners(form.mixed.learn([R], Settings(0), start=model.boxes), B) == [
        "a",
        "b",
    ]


def test_gamma_and_alpha_reach_the_network(form):
    model = form.mixed.learn(coloured([0], "a", "R"), Settings(1, alpha=0.25), gamma=2)
    (X,) = coloured([0.25], "a", "R")
    assert class_outputs(model, X) == {"a": 0.25 * 0.5 + 0.75}
    assert form.mixed.learn([X], Settings(1)).gamma == [1]


RED = with_categories(point([0]), "R")


@pytest.mark.parametrize(
    ("patterns", "start", "message"),
    [
        ([], [], "there are no rows"),
        ([MixedBox((), ())], [], "the rows have no features"),
        (
            [with_categories(point([2]), "R")],
            [],
            "row 0, column 0: 2 is outside [0, 1]",
        ),
        ([RED, with_categories(RED, "RG")], [], "row 1: ragged rows: its length is 2"),
        ([RED], [with_categories(RED, "RG")], "row 1: ragged rows: its length is 2"),
        ([RED], [with_categories(point([0, 0]), "R")], "row 0: wrong width"),
    ],
)
def test_bad_patterns(form, patterns, start, message):
    said = message_of(form.mixed.learn, patterns, Settings(1), start=start)
    assert said.startswith(message)


def test_a_pattern_is_no_tally_of_several_categories(form):
    patterns = [RED, MixedBox((0,), (0,), "a", 2, ({"R": 1, "G": 1},))]
    said = message_of(form.mixed.learn, patterns, Settings(1))
    assert said == "row 1: a pattern has one category on each feature"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"theta": 2}, "`theta` must be at most 1, not 2"),
        ({"delta": 2}, "`delta` must be at most 1, not 2"),
        ({"delta": -1}, "`delta` must be at least 0, not -1"),
        ({"alpha": 2}, "`alpha` must be at most 1, not 2"),
        ({"alpha": -1}, "`alpha` must be at least 0, not -1"),
        (
            {"entropy_test": "any"},
            "`entropy_test` must be one of every, mean, not 'any'",
        ),
    ],
)
def test_bad_settings(settings, message):
    assert message_of(Settings, **{"theta": 1} | settings) == message


def test_at_alpha_1_a_box_counts_a_new_category_whatever_delta_is(form):
    model = form.mixed.learn(
        coloured([0, 0], "aa", "RG"), Settings(1, delta=0, alpha=1)
    )
    assert shown(model.boxes) == "[0, 0]×{R: 1, G: 1}:a(2)"
