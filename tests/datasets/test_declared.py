"""KEEL and ARFF."""

import csv
import subprocess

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
        (KEEL + "{0 1, 2 no}\n", "line 9: a sparse row must be like"),
        (KEEL + "{0 1, 0 2}\n", "line 9: a sparse row must be like"),
        (KEEL + "{0 1\n", "line 9: a sparse row must be like"),
        (KEEL + "1, 'no\n", "line 9: a quote is left open"),
        ("@attribute bag relational\n", "line 1: the attribute 'bag' is relational"),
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


HEADER = "@relation r\n@attribute x numeric\n@attribute k {p 'q r', \"s, t\" '?'}\n"
HEADER += "@attribute c {a,b} % the class}\n@data\n"
# Weka gives the same for each; the last test holds that.
ROWS = {
    "1,p,a": [1, "p", "a"],
    "1 ,,\t p  b,": [1, "p", "b"],
    "1,p,b%checked, twice": [1, "p", "b"],
    "1,\"s, t\",'b'": [1, "s, t", "b"],
    "1,'q\\040r',a": [1, "q r", "a"],
    "?,?,a": [None, None, "a"],
    "1,'?',a": [1, "?", "a"],
    "1,p,b,{0.5}": [1, "p", "b"],
    "{}": [0, "p", "a"],
    "{1 'q r', 2 b}": [0, "q r", "b"],
    "{0 2.5, 1 ?} {3}": [2.5, None, "a"],
}


@pytest.mark.parametrize(("row", "expected"), ROWS.items())
def test_a_row_is_read_by_wekas_rules(write, row, expected):
    data = read(write(HEADER + row))
    assert [*data.X[0], data.y[0]] == expected
    has_weight = row.endswith(("{0.5}", "{3}"))
    said = [remark for remark in data.remarks if "no feature" not in remark]
    assert said == ["its rows have weights, which are not used"] * has_weight


def test_keel_cells_may_hold_blanks_and_percent_signs_or_be_empty(write):
    data = read(
        write(
            "@attribute town {New York, Rome}\n@attribute x real\n"
            "@attribute c {>50%, it's}\n@data\nNew York, , >50%\nRome, 2, it's\n"
        )
    )
    assert (data.X, data.y) == ([["New York", None], ["Rome", 2]], [">50%", "it's"])
    assert data.remarks == []


@pytest.mark.needs("weka")
def test_weka_reads_those_rows_alike(write):
    path = write(HEADER + "\n".join(ROWS) + "\n", "rows.arff")
    dense = "weka.filters.unsupervised.instance.SparseToNonSparse"
    command = ["java", "-cp", "/usr/share/java/weka.jar", dense, "-i", path]
    saved = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    lines = saved.partition("@data")[2].strip().splitlines()
    cells = csv.reader(lines, quotechar="'")
    expected = [["?" if v is None else str(v) for v in row] for row in ROWS.values()]
    assert [row[:3] for row in cells] == expected


@pytest.mark.parametrize(
    ("kind", "rows", "column"),
    [
        ("{3.1,3.10}", "3.1,0.5,a\n3.10,1,b", ["3.1", "3.10"]),
        ("{'4,5','5,6'}", "'4,5',0.5,a\n'5,6',1,b", ["4,5", "5,6"]),
        ("{1,2,inf}", "inf,0.5,a\n2,1,b", ["inf", "2"]),
        ("string", "NA,0.5,a\n'null',1,b\n'',1,b\n?,1,b", ["NA", "null", "", None]),
        ("string", "{1 0.5}\n{0 p, 2 b}", ["", "p"]),
    ],
)
def test_categories_and_strings_stay_as_they_are_written(write, kind, rows, column):
    header = (
        f"@relation r\n@attribute s {kind}\n@attribute x real\n@attribute c {{a,b}}"
    )
    X = read(write(f"{header}\n@data\n{rows}\n")).X
    assert ([row[0] for row in X], X[0][1]) == (column, 0.5)
