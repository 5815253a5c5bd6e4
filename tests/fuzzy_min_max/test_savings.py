"""The shortcuts do leave out the work that they claim to."""

from reference.fuzzy_min_max import shortcuts
from reference.fuzzy_min_max.boxes import on_a_line, point
from reference.fuzzy_min_max.membership import membership


def watched_model():
    """A box in every fourth cell, and the cells of those that have been scored."""
    scored = []

    def watched(B, X, gamma):
        scored.append(B.v[0] * 64)
        return membership(B, X, gamma)

    boxes = on_a_line([k / 16 for k in range(16)], "a" * 16)
    return shortcuts.classifier.Model(boxes, [1], watched), scored


def test_a_membership_with_no_quick_form_is_used_as_it_is_on_the_nearest_box_alone():
    for cell in 0, 32:
        model, scored = watched_model()
        winners = shortcuts.classifier.winning_boxes(model, point([cell / 64]))
        assert (winners, scored) == ([cell // 4], [cell])


def test_pruning_scores_only_the_boxes_near_the_validation_set():
    model, scored = watched_model()
    validation = [point([0.5], "a")]
    assert shortcuts.classifier.prune(model, validation).boxes == validation
    assert set(scored) == {32}
