from fractions import Fraction
from types import SimpleNamespace

import pytest

from reference import InputError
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


def test_a_frame_is_not_scored_by_the_names_of_its_columns():
    frame = SimpleNamespace(columns=["c"])
    for labels in (frame, ["c"]), (["c"], frame):
        with pytest.raises(
            InputError, match=r"must be one sequence .* not a data frame"
        ):
            accuracy(*labels)


@pytest.mark.parametrize(("shape", "right"), [((2, 1), 1), ((2, 2), 0), ((2,), 0)])
def test_only_an_array_of_one_column_is_flattened(shape, right):
    class Array(list):
        def ravel(self):
            return ["a", "b"]

    predicted = Array([["a"], ["b"]])
    predicted.shape = shape
    assert accuracy("ab", predicted) == right
