"""The records of pruning, and a caller's own rule for the winning box."""

from dataclasses import replace
from random import Random

from reference.fuzzy_min_max import pruning, shortcuts
from reference.fuzzy_min_max.boxes import on_a_line
from reference.fuzzy_min_max.classifier import Model, classify
from tests.fuzzy_min_max.strategies import random_case


def test_each_trial_counts_its_errors_and_the_last_keeps_what_the_shortcut_keeps():
    for seed in range(60):
        patterns, validation, theta, gamma = random_case(Random(seed), "points", 12)
        model = shortcuts.incremental.learn(patterns, theta, gamma)
        for trial in pruning.steps(model, validation):
            tried = replace(model, boxes=trial.boxes)
            assert trial.errors == sum(
                classify(tried, X) != X.label for X in validation
            )
        assert trial.kept == shortcuts.classifier.prune(model, validation).boxes


def test_a_callers_own_rule_for_the_winner_is_followed():
    model, validation = Model(on_a_line([0, 1], "aa"), [1]), on_a_line([1], "a")
    assert pruning.prune(model, validation).boxes == model.boxes[1:]
    first = pruning.prune(model, validation, winning_boxes=lambda model, X: [0])
    assert first.boxes == model.boxes[:1]


def test_the_threshold_holds_under_a_callers_own_rule():
    """Box 0 wins both rows and is right on one, too few for a threshold of 1."""
    model, validation = Model(on_a_line([0, 1], "ab"), [1]), on_a_line([0, 1], "ab")
    pruned = pruning.prune(model, validation, 1, lambda model, X: [0])
    assert pruned.boxes == model.boxes[1:]
