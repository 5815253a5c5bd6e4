import pytest

from reference import datasets
from reference.datasets.dataset import read_queries


def test_a_data_set_prints_its_size_its_classes_and_its_first_rows(write):
    path = write("cm,kg,kind\n1.5,?,a\n2,3,b\n4,5,\n6,7,a\n")
    assert repr(datasets.read(path)).split("\n") == [
        "data.csv: 4 rows of 2 features, with 1 missing value",
        "kind: a 2, b 1, no label 1",
        "cm   kg  kind",
        "1.5  ?   a",
        "2    3   b",
        "4    5   ?",
        "...",
    ]


def test_the_printed_form_does_not_grow_with_the_rows_features_or_classes(write):
    rows = (",".join([*["1"] * 500, f"c{k}"]) for k in range(100))
    assert (
        len(repr(datasets.read(write("\n".join(rows)), header=False, target=-1))) < 500
    )


@pytest.mark.parametrize("name", ["class", "Class"])
def test_a_column_named_class_is_the_default_target(write, name):
    path = write(f"{name},w,h\na,5,1\nb,6,2\n")
    assert datasets.read(path).y == ["a", "b"]
    assert datasets.read(path, target=-1).y == ["1", "2"]


def test_whole_labels_are_the_same_with_a_decimal_point(write):
    learning = datasets.read(write("x,c\n1,1\n2,2\n3,1.0\n"))
    queries = read_queries(write("x,c\n1,2.0\n2,1.0\n", "new.csv"), learning)
    assert (learning.y, queries.y) == (["1", "2", "1"], ["2", "1"])
