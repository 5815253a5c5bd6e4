import pytest

from reference import InputError
from reference.datasets import read

CLEAN = "w,h,kind\n1.5,2,a\n0.25,-3,b c\n4,5,a\n"
X, Y = [[1.5, 2], [0.25, -3], [4, 5]], ["a", "b c", "a"]
HEADLESS = CLEAN.partition("\n")[2]

SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": 'w,h,kind\n"1,5",2,a\n"0,25",-3,b c\n4,5,a\n',
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces": 'w    h  kind\n1.5  2  a \n0.25 -3 "b c"\n4    5  a\n',
    "byte-order mark": "\ufeff" + CLEAN,
    "CR LF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.rstrip(),
    "blanks around fields": CLEAN.replace(",", " , ").replace("\n", " \n"),
    "quotes": '"w","h","kind"\n"1.5" , "2","a"\n0.25,-3,"b c"\n4,5,a\n',
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n,,\n"),
    "empty columns": ",w,,h,kind,\n,1.5,,2,a,\n,0.25,,-3,b c,\n,4,,5,a,\n",
    "a separator ends the rows": "w,h,kind\n" + HEADLESS.replace("\n", ",\n"),
    "a separator ends the header": "w,h,kind,\n" + HEADLESS,
    "title": "My survey\n\n" + CLEAN,
    "padded title": "My survey,,\nYear,2024,\n,,\n" + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "other spellings": "w,h,kind\n+1.50,2.0,a\n.25,−3,b c\n4E0,005,a\n",
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(write, text):
    data = read(write(text))
    assert (data.X, data.y, data.feature_names) == (X, Y, ["w", "h"])


@pytest.mark.parametrize("top", ["", "My survey\n", "My survey,,\n"])
def test_no_header(write, top):
    data = read(write(top + HEADLESS))
    assert (data.X, data.y, data.feature_names) == (X, Y, ["x0", "x1"])


def test_lines_count_everything_in_the_file(write):
    text = 'Title\n\nw,h,kind\n1,2,"a\nb"\n\n3,4,c\n'
    assert read(write(text)).lines == [4, 7]


@pytest.mark.parametrize("missing", ["", "?", "NA", "N/A", "NaN", "null", "<null>"])
def test_missing_values_even_in_the_first_row(write, missing):
    data = read(
        write(f"{missing},{missing},a\n1,2,{missing}\n3,4,none\n"), missing=missing
    )
    assert (data.X, data.y) == ([[None, None], [1, 2], [3, 4]], ["a", None, "none"])


@pytest.mark.parametrize(
    "text", ['x,c\n"1,210.5",a\n980.5,b\n', "x;c\n1.210,5;a\n980,5;b\n"]
)
def test_grouped_thousands_are_numbers(write, text):
    assert read(write(text)).X == [[1210.5], [980.5]]


def test_decimal_settles_a_mark_with_two_readings(write):
    path = write("x;c\n1,125;a\n2,250;b\n")
    with pytest.raises(InputError, match=r"`decimal=','` or `decimal='\.'`"):
        read(path)
    assert read(path, decimal=",").X == [[1.125], [2.25]]
    assert read(path, decimal=".").X == [[1125], [2250]]


def test_labels_and_nominal_inputs_stay_text_and_long_integers_exact(write):
    data = read(write("sex,n,c\nF,12345678901234567891,01\nM,-7,1.0\n"))
    assert (data.X, data.y) == ([["F", 12345678901234567891], ["M", -7]], ["01", "1.0"])


@pytest.mark.parametrize(
    ("options", "names", "target"),
    [
        ({"target": "W"}, ["h", "kind"], "w"),
        ({"target": 0, "drop": "kind"}, ["h"], "w"),
        ({"target": "-2", "drop": [2]}, ["w"], "h"),
        ({"drop": 0}, ["h"], "kind"),
        ({"drop": ["kind"]}, ["w"], "h"),
    ],
)
def test_choosing_columns(write, options, names, target):
    data = read(write(CLEAN), **options)
    assert (data.feature_names, data.target_name) == (names, target)


def test_a_dropped_column_may_hold_anything(write):
    assert read(write("id,x,c\n7,1,a\nA7,2,b\ninf,3,b\n"), drop="id").X == [
        [1],
        [2],
        [3],
    ]


@pytest.mark.parametrize("top", ["0,1,2", "2019,total,kind", "1.x,2,a"])
def test_a_doubtful_header_is_left_to_the_user(write, top):
    path = write(f"{top}\n1,2,3\n4,5,6\n")
    with pytest.raises(InputError, match=r"line 1 could be a header.*`header=True`"):
        read(path)
    assert read(path, header=True).X == [[1, 2], [4, 5]]


def test_a_header_of_numbers_is_known_by_its_label_column(write):
    path = write("400,410,Class\n1,2,a\n4,5,b\n")
    assert read(path).feature_names == ["400", "410"]
    assert read(path, header=False).y == ["Class", "a", "b"]


def test_another_encoding_is_named_and_not_guessed(write):
    path = write("x,c\n1,é\n", encoding="cp1252")
    with pytest.raises(InputError, match=r"cp1252.*utf-16"):
        read(path)
    assert read(path, encoding="cp1252").y == ["é"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "no rows"),
        ("w,h,kind\n", {}, "no rows"),
        (CLEAN + "1,a\n", {}, "line 5: ragged"),
        (CLEAN + "1,2,3,a\n", {}, "line 5: ragged"),
        ("1,a\n" + HEADLESS, {}, "line 1: ragged"),
        ("h,kind\n" + HEADLESS, {}, "line 2: ragged"),
        (CLEAN + "1,two,a\n", {}, "line 5, column 'h': 'two' is text"),
        (CLEAN + "1,1_0,a\n", {}, "line 5, column 'h': '1_0' is text"),
        (CLEAN + "-Inf,2,a\n", {}, "line 5, column 'w': '-Inf' is infinite"),
        (CLEAN + "1e999999,2,a\n", {}, "line 5.*too large"),
        (CLEAN + "1e-999999,2,a\n", {}, "line 5.*too small"),
        (CLEAN + '1,2,"a\n3,4,b\n', {}, "line 5: is a quote left open"),
        ("oops,a\n1,a\n2,b\n", {}, "line 1 could be a header"),
        ("na,kind\n1,a\n2,b\n", {}, "line 1 could be a header"),
        ("x;c\n1,234;a\n5;b\n", {}, "line 2.*'1,234' is ambiguous"),
        ("x;c\n1,5;a\n1.234;b\n", {}, "line 2.*'1,5' is ambiguous"),
        (",x,c\n0,5,a\n1,6,b\n", {}, "column 0 has no name.*`drop=0`"),
        ("1:2:a\n3:4:b\n", {}, "no column of features"),
        (CLEAN, {"target": "sort"}, "no column is named 'sort'; there are: w, h, kind"),
        (CLEAN, {"drop": [3]}, "no column 3"),
        (CLEAN, {"target": "h", "drop": [1]}, "both the target and dropped"),
        ("x,x,c\n1,2,a\n", {"drop": "x"}, "share the name 'x'"),
    ],
)
def test_bad_input_names_the_file_the_cause_and_the_line(write, text, options, message):
    with pytest.raises(InputError, match=rf"data\.csv: .*{message}"):
        read(write(text), **options)


def test_a_file_that_is_not_there(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: cannot be read"):
        read(tmp_path / "gone.csv")


@pytest.mark.parametrize(
    "missing", ["None", "-", ".", "NAN", "n.a.", "<NA>", "Missing"]
)
def test_among_numbers_more_spellings_mean_missing_but_not_among_words(write, missing):
    data = read(write(f"x;w;c\n1,5;u;a\n{missing};{missing};b\n"))
    assert data.X == [[1.5, "u"], [None, missing]]


def test_a_column_of_numerals_and_words_is_read_once_it_is_called_nominal(write):
    path = write("doors,km,c\n2,10,a\n5more,20,b\n")
    with pytest.raises(InputError, match=r"'5more' is text.*`nominal`"):
        read(path)
    data = read(path, nominal="doors")
    assert (data.X, data.nominal) == ([["2", 10], ["5more", 20]], [0])


@pytest.mark.parametrize("top", ["", "age,stage,kind\n"])
def test_numbers_within_phrases_do_not_make_the_space_a_separator(write, top):
    data = read(write(top + "18 to 24,1 of 3,a\n25 to 34,1 of 3,a\n"))
    assert data.X == [["18 to 24", "1 of 3"], ["25 to 34", "1 of 3"]]


def test_spaces_with_decimal_commas(write):
    assert read(write("1,5 2,5 a\n3,5 4 a\n")).X == [[1.5, 2.5], [3.5, 4]]


def test_columns_named_by_numbers_are_never_taken_for_a_row(write):
    rows = "1,2,a\n3,4,a\n5,6,b\n7,8,b\n"
    assert read(write("0,1,Species\n" + rows)).y == list("aabb")
    with pytest.raises(InputError, match="line 1 could be a header"):
        read(write("400,410,mineral\n" + rows))


@pytest.mark.parametrize(
    ("text", "options", "X"),
    [
        (",hue,class\n0,red,a\n1,blue,b\n", {"drop": 0}, [["red"], ["blue"]]),
        (",hue,grade\nr,red,a\ns,blue,b\n", {"drop": 0}, [["red"], ["blue"]]),
        ("red,class\nred,a\nblue,b\n", {}, [["red"], ["blue"]]),
        (
            "red,,a\nblue,big,b\ntan,wee,a\n",
            {},
            [["red", None], ["blue", "big"], ["tan", "wee"]],
        ),
        ("Iris, Fisher, UCI\nw,h,class\n1,2,a\n3,4,b\n", {}, [[1, 2], [3, 4]]),
        ("'a b',class\n'x 1',a\nit's,b\n", {}, [["x 1"], ["it's"]]),
    ],
)
def test_no_row_of_words_is_lost_or_gained(write, text, options, X):
    assert read(write(text), **options).X == X


def test_a_header_that_is_only_a_guess_is_remarked_on(write):
    data = read(write("sunny,hot,no\nrainy,mild,yes\nrainy,cool,yes\n"))
    assert data.remarks == ["took line 1 for the header; `header=False` makes it a row"]
    assert read(write(CLEAN)).remarks == []


def test_a_row_with_nothing_in_it_is_remarked_on(write):
    data = read(write("w,h,kind\n-,-,-\n1,2,a\n"))
    assert data.remarks == ["line 2 is kept, though it has no feature"]


def test_a_header_of_numbers_that_is_taken_for_a_row_is_remarked_on(write):
    rows = "1,2,a\n3,4,a\n5,6,b\n7,8,b\n9,9,c\n"
    (remark,) = read(write("400,410,mineral\n" + rows)).remarks
    assert "took line 1 for a row" in remark
    assert read(write(rows)).remarks == []


def test_quotes_that_run_over_lines_are_remarked_on(write):
    (remark,) = read(write('w,c\n1,"a\n2,b\n3,a"\n4,b\n')).remarks
    assert remark.startswith("lines 2 to 4 are one row")
