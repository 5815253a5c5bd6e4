"""Each shortcut against its literal form, box for box."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.fuzzy_min_max import (
    agglomerative,
    classifier,
    expansion,
    incremental,
    membership,
    pruning,
    shortcuts,
    variants,
)
from reference.fuzzy_min_max.boxes import Box, on_a_line, point
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.similarity import MEASURES
from tests.fuzzy_min_max.strategies import (
    box_pairs,
    labelled_points,
    measures,
    random_case,
)

KINDS = ["points", "intervals", "missing", "unlabelled", "intervals missing unlabelled"]
NETWORKS = [
    variants.fmnn(),
    variants.efmnn(),
    variants.knefmnn(3),
    variants.simpsons_fmnn(),
]
every_kind = pytest.mark.parametrize("kind", KINDS)


def cases(kind, count, most_rows):
    for seed in range(count):
        random = Random(f"{kind} {seed}")
        yield random, *random_case(random, kind, most_rows)


def assert_forms_agree(literal, quick, queries):
    assert quick.boxes == literal.boxes
    assert (quick.gamma, quick.membership) == (literal.gamma, literal.membership)
    for X in queries:
        tied = classifier.winning_boxes(literal, X)
        assert shortcuts.classifier.winning_boxes(quick, X) == tied
        assert shortcuts.classifier.winners(quick, X) == classifier.winners(literal, X)
    X = queries[0]
    assert shortcuts.classifier.classify(quick, X) == classifier.classify(literal, X)
    for label, output in classifier.class_outputs(literal, X).items():
        b, i = shortcuts.classifier.best_of_class(quick, X, label)
        assert b == output == literal.membership(literal.boxes[i], X, literal.gamma)
        assert literal.boxes[i].label == label


@every_kind
def test_incremental_learning(kind):
    for _, patterns, queries, theta, gamma in cases(kind, 40, most_rows=40):
        assert_forms_agree(
            incremental.learn(patterns, theta, gamma),
            shortcuts.incremental.learn(patterns, theta, gamma),
            queries,
        )


@every_kind
def test_adaptive_learning(kind):
    for _, patterns, queries, theta, gamma in cases(kind, 15, most_rows=15):
        assert_forms_agree(
            incremental.learn_adaptive(patterns, theta, 0.05, 0.6, gamma),
            shortcuts.incremental.learn_adaptive(patterns, theta, 0.05, 0.6, gamma),
            queries,
        )


@every_kind
@pytest.mark.parametrize("learner", ["learn_2", "learn_sm"])
def test_agglomerative_learning(learner, kind):
    for random, patterns, queries, theta, gamma in cases(kind, 35, most_rows=16):
        sigma = random.choice([0, 0, 0.5, 0.75, 0.9, 1])
        arguments = patterns, theta, sigma, random.choice(list(MEASURES)), gamma
        assert_forms_agree(
            getattr(agglomerative, learner)(*arguments),
            getattr(shortcuts.agglomerative, learner)(*arguments),
            queries,
        )


@pytest.mark.parametrize("network", NETWORKS)
def test_simpsons_family(network):
    for _, patterns, queries, theta, gamma in cases("points", 40, most_rows=40):
        assert_forms_agree(
            variants.learn(patterns, network, theta, gamma),
            shortcuts.variants.learn(patterns, network, theta, gamma),
            queries,
        )


@every_kind
def test_pruning(kind):
    for _, patterns, queries, theta, gamma in cases(kind, 15, most_rows=20):
        validation = [Box(X.v, X.w, X.label or "a") for X in queries]
        literal = incremental.learn(patterns, theta, gamma)
        quick = shortcuts.incremental.learn(patterns, theta, gamma)
        assert_forms_agree(
            pruning.prune(literal, validation),
            shortcuts.classifier.prune(quick, validation),
            queries,
        )


@given(labelled_points(), measures, st.data())
def test_every_learner_on_small_cases(case, measure, data):
    patterns, value = case
    theta, sigma = data.draw(value), data.draw(value)
    network = data.draw(st.sampled_from(NETWORKS))
    for literal, quick, arguments in [
        (incremental.learn, shortcuts.incremental.learn, [theta]),
        (variants.learn, shortcuts.variants.learn, [network, theta]),
        (
            agglomerative.learn_2,
            shortcuts.agglomerative.learn_2,
            [theta, sigma, measure],
        ),
        (
            agglomerative.learn_sm,
            shortcuts.agglomerative.learn_sm,
            [theta, sigma, measure],
        ),
    ]:
        before = list(patterns)
        assert quick(patterns, *arguments).boxes == literal(patterns, *arguments).boxes
        assert patterns == before


@given(box_pairs(), st.data())
def test_the_quick_formulas_give_the_same_bits(case, data):
    A, B, gamma, value = case
    grid, theta = Grid([A], len(gamma)), data.draw(value)
    for formula in membership.membership, *MEASURES.values():
        assert formulas.scorer(formula, grid, B, gamma)(A) == formula(A, B, gamma)
    assert formulas.fits(A, B, theta) == expansion.fits(A, B, theta)
    for X in point(B.v), point([3 * x - 1 for x in B.v]):
        for g in gamma, [0.5] * len(gamma):
            expected = membership.simpson_membership(A, X, g)
            assert formulas.simpson_membership(A, X, g) == expected


@pytest.mark.parametrize(
    "formula", [membership.membership, membership.simpson_membership]
)
def test_queries_outside_the_unit_cube(formula):
    random = Random(0)
    boxes = [point([random.random(), random.random()], i % 3) for i in range(40)]
    far = [-1e300, -1.5, -0.01, 0.5, 1.01, 2.5, 1e300]
    assert_forms_agree(
        classifier.Model(boxes, [1, 0.5], formula),
        shortcuts.classifier.Model(boxes, [1, 0.5], formula),
        [point([x, y]) for x in far for y in far],
    )


@pytest.mark.parametrize("form", [agglomerative, shortcuts.agglomerative])
@pytest.mark.parametrize("learner", ["learn_2", "learn_sm"])
def test_a_refused_pair_is_tried_again_once_its_rival_takes_their_label(form, learner):
    # The unlabelled bar cuts between the first two until it merges with the fourth.
    # The points of class b keep it from merging with either of the two.
    patterns = [
        point([0.5, 0.25], "a"),
        point([0.5, 0.5], "a"),
        Box((0.5, 0.375), (0.75, 0.375)),
        point([0.75, 0.375], "a"),
        point([0.625, 0.3125], "b"),
        point([0.625, 0.4375], "b"),
    ]
    assert getattr(form, learner)(patterns, theta=0.25, sigma=0.5).boxes == [
        Box((0.5, 0.25), (0.5, 0.5), "a"),
        Box((0.5, 0.375), (0.75, 0.375), "a"),
        *patterns[4:],
    ]


def test_rounding_can_tie_boxes_at_different_distances():
    boxes = on_a_line([1e-17, 2e-17], "ab")
    for form in classifier, shortcuts.classifier:
        assert form.winners(form.Model(boxes, [1]), point([0])) == ["a", "b"]


def test_a_membership_with_no_quick_form_is_used_as_it_is():
    def squared(B, X, gamma):
        return membership.membership(B, X, gamma) ** 2

    model = shortcuts.classifier.Model(on_a_line([0, 1], "ab"), [1], squared)
    assert shortcuts.classifier.best_of_class(model, point([0.5]), "a") == (0.25, 0)
