"""The results file, as it is written and as a spreadsheet saves it again."""

import pytest

from reference import InputError
from reference.experiments.results import Key, ResultsFile

MEASURES = ["error", "rows"]
SUM = "sha256:0123456789abcdef"
FIRST = Key("test", "iris", "k-NN", "k=3 w=(1, 2)", "learn 2 3", "1", "test", "c0", SUM)
SECOND = FIRST._replace(fold="4")
ROWS = {FIRST: {"error": 0.25, "rows": 8}, SECOND: {"error": 0.5, "rows": 10}}
HEADER = "format,experiment,dataset,method,params,split,fold,stage,code,error,rows,"
HEADER += "checksum\n"
LINE_1 = f'2,test,iris,k-NN,"k=3 w=(1, 2)",learn 2 3,1,test,c0,0.25,8,{SUM}\n'
LINE_2 = f'2,test,iris,k-NN,"k=3 w=(1, 2)",learn 2 3,4,test,c0,0.5,10,{SUM}\n'


def measured(path):
    rows = ResultsFile(path, MEASURES).rows
    return {key: {name: rows[key][name] for name in MEASURES} for key in rows}


def add(path, *keys):
    results = ResultsFile(path, MEASURES)
    results.open_for([])
    results.add({key: ROWS[key] for key in keys})


def test_a_new_file_is_a_plain_table(tmp_path):
    path = tmp_path / "results.csv"
    add(path, FIRST)
    add(path, SECOND)
    assert path.read_text() == HEADER + LINE_1 + LINE_2


def test_a_file_of_format_1_keeps_its_rows_and_gains_new_ones(write):
    text = HEADER.replace("code,", "") + "1" + LINE_1[1:].replace("c0,", "")
    path = write(text)
    add(path, FIRST)
    assert path.read_text().startswith(text)
    assert measured(path) == {FIRST._replace(code=""): ROWS[FIRST], FIRST: ROWS[FIRST]}


@pytest.mark.parametrize(
    "text",
    [
        HEADER + LINE_1,
        HEADER + LINE_1.strip(),
        "\N{BYTE ORDER MARK}" + (HEADER + LINE_1).replace("\n", "\r\n"),
        (HEADER + LINE_1).replace("\n", "\r"),
        "My run,,,\n\n" + HEADER.upper() + ",,,\n" + LINE_1 + "\n",
        HEADER + LINE_1 + HEADER + LINE_1,
        HEADER.replace("\n", ",notes\n") + LINE_1.replace("\n", ",good\n"),
        "checksum,"
        + HEADER.replace(",checksum", "")
        + f"{SUM},{LINE_1.replace(SUM, '')}",
        HEADER.replace(",", ";")
        + f"2;test;iris;k-NN;k=3 w=(1, 2);learn 2 3;1;test;c0;0,25;8;{SUM}\n",
        HEADER + LINE_1 + "ask about these, before Friday",
        HEADER + LINE_1 + "2 more to run",
    ],
)
def test_a_file_that_was_saved_again_is_read_and_added_to(write, text):
    path = write(text)
    assert measured(path) == {FIRST: ROWS[FIRST]}
    add(path, SECOND)
    assert path.read_bytes().startswith(text.encode())
    assert measured(path) == ROWS


def test_a_row_that_was_cut_short_at_any_point_is_written_again(write):
    for length in range(len(LINE_2) - 1):
        path = write(HEADER + LINE_1 + LINE_2[:length])
        add(path, SECOND)
        assert path.read_text() == HEADER + LINE_1 + LINE_2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,class\n1,a", "data.csv: it is not a results file"),
        (HEADER.replace("rows", "kappa"), "it has no column 'rows'"),
        (HEADER + "3" + LINE_1[1:], "line 2: its format is '3', and this release"),
        (HEADER + LINE_1.replace("0.25", "25%"), "line 2: error must be a number"),
        (HEADER + LINE_1[:40] + "\n" + LINE_2, "line 2: the row has no whole checksum"),
    ],
)
def test_any_other_file_is_refused_and_left_as_it_is(write, text, message):
    path = write(text)
    with pytest.raises(InputError, match=message):
        ResultsFile(path, MEASURES)
    assert path.read_text() == text


def test_a_file_that_cannot_be_used_is_named(write, tmp_path):
    with pytest.raises(InputError, match=r"data\.csv: cannot be read as utf-8"):
        ResultsFile(write(HEADER, encoding="utf-16"), MEASURES)
    with pytest.raises(InputError, match=r"r\.csv: cannot be written: \w"):
        add(tmp_path / "absent" / "r.csv")
