"""A test file, read in the light of the learning file."""

import pytest

from reference import InputError
from reference.datasets import read
from reference.datasets.dataset import read_queries


@pytest.fixture
def learning(write):
    path = write("id,kind,w,h\n1,a,1,2\n2,b,3,4\n", "learn.csv")
    return read(path, target="kind", drop="id")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("id,kind,w,h\n9,a,5,6\n", "a"),
        ("H,extra,W\n6,0,5\n", None),
        ("w,h,kind\n5,6,\n", None),
        ("9,a,5,6\n", "a"),
        ("9,,5,6\n", None),
        ("9,?,5,6\n", None),
        ("9,5,6\n", None),
        ("5;6\n", None),
    ],
)
def test_with_or_without_labels_and_names(write, learning, text, label):
    queries = read_queries(write(text), learning)
    assert (queries.X, queries.y) == ([[5, 6]], [label])


def test_an_empty_cell_does_not_shift_the_columns(write, learning):
    assert read_queries(write("9,1,,6\n"), learning).X == [[None, 6]]


@pytest.mark.parametrize(
    ("text", "message"),
    [("w,height\n5,6\n", "no column 'h'"), ("5\n6\n", "line 1: wrong width")],
)
def test_other_columns_are_refused(write, learning, text, message):
    with pytest.raises(InputError, match=message):
        read_queries(write(text), learning)
