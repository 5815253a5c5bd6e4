from reference.lernmatrix.preprocessing import mean, mode


def test_a_feature_that_was_never_measured_is_filled_with_a_constant():
    assert (mode([None, None]), mean([None, None])) == (None, 0)
