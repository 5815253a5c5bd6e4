from itertools import permutations, product

from reference.ranked import sequences


def test_a_class_with_two_feature_spaces_is_never_nested():
    for x in permutations(product([None, 1], repeat=3), 2):
        assert not sequences.is_nested(x, "aa", order="a")
