"""KEEL and ARFF."""

import pytest

from reference import InputError
from reference.datasets import iris, read

KEEL = """@relation t
@attribute w real[0.0,9.0]
@attribute c {yes, no}
@inputs w
@outputs c
@data
1.5, yes
<null>, no
"""

SAVED = {
    "clean": KEEL,
    "singular": KEEL.replace("puts", "put"),
    "no roles": KEEL.replace("@inputs w\n@outputs c\n", ""),
    "roles commented out": KEEL.replace("@inputs w", "#@inputs v"),
    "upper case": KEEL.replace("@attribute", "@ATTRIBUTE").replace("@data", "@Data"),
    "comments": "% about\n" + KEEL.replace("1.5, yes", "% a row\n1.5, yes % it's good"),
    "title": "My survey\n" + KEEL,
    "CR LF and empty rows": KEEL.replace("\n", " \r\n\r\n").rstrip(),
    "question mark": KEEL.replace("<null>", "?"),
    "tabs": KEEL.replace("1.5, ", "1.5\t").replace("w real", "w\treal"),
    "no blank before the values": KEEL.replace("c {", "c{"),
    "quotes": KEEL.replace("e w", "e 'w'")
    .replace("yes", "'yes'")
    .replace("no", '"no"'),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(write, text):
    data = read(write(text, "t.dat"))
    assert (data.X, data.y, data.feature_names) == (
        [[1.5], [None]],
        ["yes", "no"],
        ["w"],
    )


def test_the_declared_roles_choose_the_columns(write):
    path = write(
        "@attribute c {a}\n@attribute id real\n@attribute x real\n"
        "@inputs x\n@outputs c\n@data\na, 1, 2\n"
    )
    assert (read(path).X, read(path).y) == ([[2]], ["a"])


def test_nominal_columns(write):
    data = read(
        write(
            "@attribute 'the year' {58, 59}\n@attribute doors {2, more}\n"
            "@attribute c {'a, b', NA, 'it\\'s'}\n@data\n"
            "58, 2, 'a, b'\n59, 2, NA\n?, ?, 'it\\'s'\n"
        )
    )
    assert data.feature_names == ["the year", "doors"]
    assert data.X == [[58, "2"], [59, "2"], [None, None]]
    assert data.y == ["a, b", "NA", "it's"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KEEL + "1, 2, no\n", "line 9: ragged"),
        (KEEL + "1\n", "line 9: ragged"),
        (KEEL + "one, no\n", "line 9, column 'w': 'one' is text"),
        (KEEL + "{0 1, 1 no}\n", "line 9: sparse"),
        (KEEL.replace("@data\n", ""), "line 6 is no directive"),
        (KEEL.replace("@data\n", "@data "), "line 6: the rows must start below"),
        (KEEL.partition("1.5")[0], "no rows"),
        (KEEL.replace("@outputs c", "@outputs w, c"), "several columns"),
        ("@attribute\n", "line 1: the @attribute has no name"),
    ],
)
def test_bad_input_is_named(write, text, message):
    with pytest.raises(InputError, match=message):
        read(write(text))


@pytest.mark.needs("sklearn")
def test_the_built_in_iris_is_scikit_learns():
    from sklearn.datasets import load_iris

    theirs = load_iris()
    assert iris().X == theirs.data.tolist()
    assert iris().y == theirs.target_names[theirs.target].tolist()


def test_strings_stay_text_and_what_is_odd_is_remarked_on(write):
    data = read(
        write(
            "@attribute id real\n@attribute code string\n@attribute x real\n"
            "@attribute c {a}\n@input code\n@input x\n@data\n1,007,2,a\n2,8,3,A\n"
        )
    )
    assert data.X == [["007", 2], ["8", 3]]
    assert data.remarks == [
        "line 9: 'A' is not declared for 'c'",
        "left out 'id', which @inputs omits",
    ]
