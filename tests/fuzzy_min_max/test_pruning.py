from reference.fuzzy_min_max import pruning
from reference.fuzzy_min_max.boxes import on_a_line
from reference.fuzzy_min_max.classifier import Model


def test_a_box_stays_if_its_accuracy_reaches_the_threshold():
    """Box 0 wins both rows and is right on one, too few for a threshold of 1."""
    model, validation = Model(on_a_line([0, 1], "ab"), [1]), on_a_line([0, 0.25], "ab")
    assert pruning.prune(model, validation, 0.5).boxes == model.boxes[:1]
    assert pruning.prune(model, validation, 1).boxes == model.boxes[1:]
