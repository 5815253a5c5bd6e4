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


@pytest.mark.parametrize(
    ("learned", "text", "X"),
    [
        (
            "red,big,x\ntan,wee,x\n",
            "red,big\ntan,wee\n",
            [["red", "big"], ["tan", "wee"]],
        ),
        ("400,410,class\n0,9,x\n", "410,400\n1,2\n", [[2, 1]]),
        ("a;class\n0,1;x\n", "0,1\n0,9\n", [[0.1], [0.9]]),
        ("a,class\n0.1,1\n", "0,1\n", [[0]]),
        ("petal length,class\n1,x\n", "petal length\n1\n?\n", [[1], [None]]),
        ("a;b;class\n1;0,5;x\n", "a;b\n1;1,125\n", [[1, 1.125]]),
    ],
)
def test_the_learning_file_settles_what_would_be_unclear(write, learned, text, X):
    assert read_queries(write(text), read(write(learned, "learn.csv"))).X == X


def test_a_width_with_two_readings_is_refused(write):
    learning = read(write("id,a,b,class\n1,0,9,0\n2,9,0,1\n", "learn.csv"), drop="id")
    with pytest.raises(InputError, match="could be the labels or the one left out"):
        read_queries(write("0,9,0\n9,0,1\n"), learning)


def test_a_row_of_empty_cells_is_remarked_on(write, learning):
    queries = read_queries(write("w,h\n1,1\n,\n\n2,2\n,\n"), learning)
    assert queries.remarks == ["line 3 has only empty cells, and gets no answer"]


@pytest.mark.parametrize(("learned", "asked"), [("9,5", "12.300"), ("12.300", "9,5")])
def test_the_two_files_must_agree_on_a_mark_with_two_readings(write, learned, asked):
    learning = read(write(f"a;b;class\n1;{learned};x\n", "learn.csv"))
    with pytest.raises(InputError, match=f"line 2, column 'b': '{asked}' is ambiguous"):
        read_queries(write(f"a;b\n1;{asked}\n"), learning)
    assert read_queries(write("a;b\n1;12.5\n"), learning).X == [[1, 12.5]]
