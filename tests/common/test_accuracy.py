from fractions import Fraction

import pytest

from reference.common.accuracy import accuracy
from tests.errors import message_of


def test_no_answer_is_a_wrong_answer():
    assert accuracy(iter([0, 1, 1]), iter([0, None, 1])) == Fraction(2, 3)


@pytest.mark.parametrize(
    ("truth", "predicted", "message"),
    [
        ("abc", "ab", "there are 3 true labels for 2 predictions"),
        ("", "", "there are no rows to score"),
        (["a", None], "ab", "row 1: the true label is missing"),
    ],
)
def test_bad_input_is_named(truth, predicted, message):
    assert message_of(accuracy, truth, predicted) == message
