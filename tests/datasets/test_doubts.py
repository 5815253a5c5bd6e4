"""What stops the reading of a data set, and the parameters that settle it."""

import pytest

from reference import InputError
from reference.datasets import read


def twelve(header, row):
    rows = (row.format(i=i, n=i + 101, c="ab"[i % 2], odd=i * i) for i in range(12))
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    ("name", "cell"), [("patient_id", "{odd}"), ("SampleID", "{odd}"), ("X", "{n}")]
)
def test_an_id_is_dropped_or_kept_by_the_user(write, name, cell):
    path = write(twelve(f"{name},width,kind", cell + ",5,{c}"))
    with pytest.raises(InputError, match=f"`drop='{name}'`.*`keep='{name}'`"):
        read(path)
    assert read(path, drop=name).feature_names == ["width"]
    assert read(path, keep=name).feature_names == [name, "width"]


@pytest.mark.parametrize("word", ["NA", "N/A", "null"])
def test_a_word_among_labels_is_a_class_or_missing_as_the_user_says(write, word):
    path = write(f"x,region\n1,EU\n5,{word}\n9,AS\n")
    with pytest.raises(InputError, match=f"`keep='{word}'` or `missing='{word}'`"):
        read(path)
    assert read(path, keep=word).y == ["EU", word, "AS"]
    assert read(path, missing=word).y == ["EU", None, "AS"]


def test_among_numerals_the_word_is_a_missing_label(write):
    assert read(write("x,c\n1,0\n5,NA\n9,1\n")).y == ["0", None, "1"]


@pytest.mark.parametrize("cell", ["ok", "{odd}"])
def test_a_last_column_of_one_label_or_too_many_must_be_named(write, cell):
    path = write(twelve("w,kind,Remarks", "5,{c}," + cell))
    with pytest.raises(InputError, match=r"'Remarks' has .*`target`"):
        read(path)
    assert read(path, target="Remarks").target_name == "Remarks"
    assert read(path, drop="Remarks").y == list("ab" * 6)
