from random import Random

from reference.fuzzy_min_max import pruning, shortcuts
from reference.fuzzy_min_max.boxes import on_a_line
from reference.fuzzy_min_max.classifier import Model
from tests.fuzzy_min_max.strategies import random_case


def test_the_shortcut_keeps_the_same_boxes():
    for seed in range(60):
        patterns, validation, theta, gamma = random_case(Random(seed), "points", 12)
        model = shortcuts.incremental.learn(patterns, theta, gamma)
        quick = shortcuts.classifier.prune(model, validation)
        assert quick.boxes == pruning.prune(model, validation).boxes


def test_a_box_stays_if_its_accuracy_reaches_the_threshold():
    """Box 0 wins both rows and is right on one, too few for a threshold of 1."""
    model, validation = Model(on_a_line([0, 1], "ab"), [1]), on_a_line([0, 0.25], "ab")
    assert pruning.prune(model, validation, 0.5).boxes == model.boxes[:1]
    assert pruning.prune(model, validation, 1).boxes == model.boxes[1:]
