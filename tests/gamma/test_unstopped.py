from hypothesis import given
from hypothesis import strategies as st

from reference.gamma import classifier, shortcuts, unstopped
from reference.gamma.classifier import Options

rows = st.lists(st.integers(0, 4) | st.sampled_from([0.5, 2.5]), min_size=2, max_size=2)


@given(st.lists(st.tuples(rows, st.sampled_from("abc")), min_size=1, max_size=5), rows)
def test_the_shortcut_agrees_and_a_winner_of_the_papers_stands(pairs, y):
    x, labels = zip(*pairs, strict=True)
    model = classifier.learn(x, labels, Options(levels="auto"))
    quick = shortcuts.classifier.learn(x, labels, Options(levels="auto"))
    ours = unstopped.recall(model, y)
    assert (
        unstopped.recall(quick, y, shortcuts.classifier.recall).winners == ours.winners
    )
    assert set(ours.winners) == set(classifier.winners(ours.rounds[-1].c))
    if len(papers := classifier.recall(model, y).winners) == 1:
        assert ours.winners == papers


def test_a_query_below_the_range_is_reached():
    model = classifier.learn([[10], [0]], "ab")
    outcome = unstopped.recall(model, [-15])
    assert (outcome.winners, outcome.rounds[-1].theta) == (["b"], 15)


def test_if_all_scores_are_always_equal_the_largest_class_comes_first():
    assert unstopped.recall(classifier.learn([[1]] * 3, "abb"), [3]).winners == [
        "b",
        "a",
    ]
