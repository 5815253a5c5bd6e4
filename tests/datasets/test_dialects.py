"""Files as R, NumPy, Octave, Weka and pandas write them."""

import pytest

from reference import InputError
from reference.datasets import read

X, Y = [[1.5, 2], [0.25, -3], [4, 5]], ["0", "1", "0"]
ROWS = "1.5 2 0\n0.25 -3 1\n4 5 0\n"
NAMED, UNNAMED = ["w", "h"], ["x0", "x1"]
OCTAVE = "# Created by Octave 8.4.0, Mon Jan 05\n# name: M\n# type: matrix\n# rows: 3\n"
R = '"w" "h" "kind"\n"1" 1.5 2 "0"\n"2" 0.25 -3 "1"\n"7" 4 5 "0"\n'


@pytest.mark.parametrize(
    ("text", "names", "remark"),
    [
        (R, NAMED, "the first cells name the rows"),
        (R.replace(" ", "\t").replace("kind", "class"), NAMED, "name the rows"),
        ("Survey\n\n" + R.replace(" ", ";"), NAMED, "as a title"),
        ("w h kind\nann 1.5 2 0\nbo 0.25 -3 1\ncy 4 5 0\n", NAMED, "name the rows"),
        ("# w h kind\n" + ROWS, NAMED, None),
        ("# w,h,kind\n" + ROWS.replace(" ", ","), NAMED, None),
        ("# made today\n# w h kind\n" + ROWS + "# end\n", NAMED, "lines 1, 6, as"),
        ("# three whole words\nw h kind\n" + ROWS, NAMED, "line 1, as comments"),
        ("w h kind\n" + ROWS + "#9 9 1\n", NAMED, "line 5, as comments"),
        (OCTAVE + "# columns: 3\n " + ROWS + "\n\n", UNNAMED, "as comments"),
        ("1.5\t2\t0\n0.25\t\t-3\t1\n4\t5\t\t\t0\n", UNNAMED, None),
        ("w\t\th\tkind\n" + ROWS.replace(" ", "\t"), NAMED, None),
    ],
)
def test_it_reads_as_the_clean_file(write, text, names, remark):
    data = read(write(text))
    assert (data.X, data.y, data.feature_names) == (X, Y, names)
    assert remark in " ".join(data.remarks) if remark else not data.remarks


@pytest.mark.parametrize(
    ("text", "names", "X"),
    [
        ("#,w,c\n7,2,a\n3,4,b\n", ["#", "w"], [[7, 2], [3, 4]]),
        ("# of rooms,c\n1,0\n3,1\n", ["# of rooms"], [[1], [3]]),
        ("hue,w,c\n#f00,2,a\n#0f0,4,b\n", ["hue", "w"], [["#f00", 2], ["#0f0", 4]]),
        ("v,w,c\n#N/A,2,a\n3,4,b\n", ["v", "w"], [[None, 2], [3, 4]]),
        ("v\tw\tc\n\t2\ta\n3\t\tb\n", ["v", "w"], [[None, 2], [3, None]]),
    ],
)
def test_a_hash_or_a_second_tab_may_be_data(write, text, names, X):
    data = read(write(text), keep=0)
    assert (data.feature_names, data.X) == (names, X)


def test_wekas_single_quotes_hold_commas_and_escapes(write):
    data = read(write("u,place,c\n1,'North, far',a\n2,'it\\'s \\\"x\\\"',b\n3,?,b\n"))
    assert data.X == [[1, "North, far"], [2, 'it\'s "x"'], [3, None]]


@pytest.mark.parametrize("name", ["", '""', "Unnamed: 0"])
def test_a_saved_index_is_never_a_feature(write, name):
    path = write(f"{name},w,c\n0,5,a\n1,6,b\n")
    with pytest.raises(InputError, match=r"column 0 has no name.*`drop=0`"):
        read(path)
    assert read(path, drop=0).X == [[5], [6]]


def test_rs_escaped_quote_is_a_quote_and_a_last_backslash_is_not_an_escape(write):
    text = 'x,c\n1,"a \\"b\\""\n2,"C:\\"\n3,"say ""hi"""\n'
    assert read(write(text)).y == ['a "b"', "C:\\", 'say "hi"']


def test_a_failed_formula_does_not_make_its_row_a_comment(write):
    with pytest.raises(InputError, match=r"line 2.*#DIV/0!"):
        read(write("u,v,c\n#DIV/0!,1,a\n2,2,a\n3,3,b\n4,4,b\n"))
