"""The results file, as it is written and as a spreadsheet saves it again."""

import pytest

from reference import InputError
from reference.experiments.results import Key, ResultsFile

MEASURES = ["error", "rows"]
SUM = "sha256:0123456789abcdef"
FIRST = Key("test", "iris", "k-NN", "k=3 w=(1, 2)", "learn 2 3", "1", "test", SUM)
SECOND = FIRST._replace(fold="4")
ROWS = {FIRST: {"error": 0.25, "rows": 8}, SECOND: {"error": 0.5, "rows": 10}}
# Format 1, which every later release must open.
HEADER = (
    "format,experiment,dataset,method,params,split,fold,stage,error,rows,checksum\n"
)
LINE_1 = f'1,test,iris,k-NN,"k=3 w=(1, 2)",learn 2 3,1,test,0.25,8,{SUM}\n'
LINE_2 = f'1,test,iris,k-NN,"k=3 w=(1, 2)",learn 2 3,4,test,0.5,10,{SUM}\n'


def test_a_new_file_is_a_plain_table_and_no_row_is_written_twice(tmp_path):
    path = tmp_path / "results.csv"
    ResultsFile(path, MEASURES).add({FIRST: ROWS[FIRST]})
    ResultsFile(path, MEASURES).add(ROWS)
    assert path.read_text() == HEADER + LINE_1 + LINE_2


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
        + f"1;test;iris;k-NN;k=3 w=(1, 2);learn 2 3;1;test;0,25;8;{SUM}\n",
    ],
)
def test_a_file_that_was_saved_again_is_read_and_added_to(write, text):
    path = write(text)
    results = ResultsFile(path, MEASURES)
    assert results.finished == {FIRST: ROWS[FIRST]}
    results.add(ROWS)
    assert path.read_bytes().startswith(text.encode())
    assert ResultsFile(path, MEASURES).finished == ROWS


def test_a_row_that_was_cut_short_at_any_point_is_written_again(write):
    for length in range(len(LINE_2)):
        path = write(HEADER + LINE_1 + LINE_2[:length])
        ResultsFile(path, MEASURES).add(ROWS)
        assert path.read_text() == HEADER + LINE_1 + LINE_2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,class\n1,a", "data.csv: it is not a results file"),
        (HEADER.replace("rows", "kappa"), "it has no column 'rows'"),
        (HEADER + "2" + LINE_1[1:], "line 2: its format is '2', and this release"),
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
    with pytest.raises(InputError, match=r"data\.csv: it is not text in UTF-8"):
        ResultsFile(write(HEADER, encoding="utf-16"), MEASURES)
    with pytest.raises(InputError, match=r"r\.csv: cannot be written: \w"):
        ResultsFile(tmp_path / "absent" / "r.csv", MEASURES)
