"""Tables survive each format, and no text at all gives a traceback."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import InputError
from reference.datasets import read
from reference.datasets.cells import is_text
from reference.datasets.dataset import read_queries
from reference.datasets.download import sources
from reference.datasets.scores import read_scores
from reference.index import PAPERS

NUMBERS = st.integers(-(10**20), 10**20) | st.floats(
    allow_nan=False, allow_infinity=False
)
WORDS = (
    st.text("abXé1 ,;|.'\"%{}=-", min_size=1, max_size=6)
    .map(str.strip)
    .filter(is_text)
    .filter(lambda word: word[0] != "'" or word[-1] != "'")  # those are WEKA's quotes
    .filter(lambda word: any(map(str.isalpha, word)))
)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("any") / "table"

    def save(text):
        path.write_bytes(text.encode())
        return path

    return save


@st.composite
def tables(draw):
    """Names, rows and labels. The first feature is a number, the first row whole."""
    kinds = [NUMBERS, *draw(st.lists(st.sampled_from([NUMBERS, WORDS]), max_size=3))]
    first = [draw(kind) for kind in kinds]
    rest = st.tuples(*(kind | st.none() for kind in kinds)).map(list)
    X = [first, *draw(st.lists(rest, min_size=1, max_size=5))]
    y = [draw(WORDS) for _ in X]
    names = st.lists(WORDS, min_size=len(kinds), max_size=len(kinds), unique=True)
    return [f"f{name}" for name in draw(names)], X, y


def as_csv(names, X, y, separator, quoting):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=quoting)
    writer.writerow([*names, "kind"])
    writer.writerows([*row, label] for row, label in zip(X, y, strict=True))
    return out.getvalue()


def quoted(value, missing):
    """A value as WEKA writes it."""
    if isinstance(value, str):
        for special in "'\"%":
            value = value.replace(special, "\\" + special)
        return f"'{value}'"
    return missing if value is None else repr(value)


def as_declared(names, X, y, keel):
    missing = "<null>" if keel else "?"
    rows = [[*row, label] for row, label in zip(X, y, strict=True)]
    lines = ["@relation t"]
    for name, column in zip([*names, "kind"], zip(*rows, strict=True), strict=True):
        words = [quoted(v, missing) for v in dict.fromkeys(column) if v is not None]
        kind = f"{{{','.join(words)}}}" if isinstance(column[0], str) else "real"
        lines.append(f"@attribute {quoted(name, missing)} {kind}")
    if keel:
        inputs = ", ".join(quoted(name, missing) for name in names)
        lines += [f"@inputs {inputs}", "@outputs kind"]
    separator = ", " if keel else ","
    data = [separator.join(quoted(v, missing) for v in row) for row in rows]
    return "\n".join([*lines, "@data", *data])


@given(
    tables(),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC, csv.QUOTE_ALL]),
)
@settings(max_examples=200)
def test_a_table_survives_csv_and_tsv(saved, table, separator, quoting):
    data = read(saved(as_csv(*table, separator, quoting)), target=-1)
    assert (data.feature_names, data.X, data.y) == table


@given(tables(), st.booleans())
@settings(max_examples=100)
def test_a_table_survives_arff_and_keel(saved, table, keel):
    data = read(saved(as_declared(*table, keel)), target=-1)
    assert (data.feature_names, data.X, data.y) == table


PIECES = [
    *["@relation t\n", "@attribute ", "@inputs ", "@outputs ", "@data\n", "real"],
    *["1", "0.5", "1,5", "1e999999", "1e-999999", "-", "?", "NA", "a", "class", "٣"],
    *",;\t |\n\n\r\"'\\{}%#\0\ufeff",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text())
@settings(max_examples=300)
def test_any_text_is_a_data_set_or_an_input_error(saved, text):
    learning = read(saved("a,b,class\n1,x,p\n2,y,q\n"))
    path = saved(text)
    for reader in read, lambda path: read_queries(path, learning):
        try:
            data = reader(path)
        except InputError:
            continue
        assert len(data.X) == len(data.y) == len(data.lines) > 0
        assert {len(row) for row in data.X} == {len(data.feature_names)}
    try:
        scores = read_scores(path)
    except InputError:
        return
    assert {len(row) for row in scores.table} == {len(scores.methods)}


@pytest.mark.data
def test_every_published_file_reads_whole(data_folder):
    sizes = {}
    for source in (source for paper in PAPERS for source in sources(paper)[0]):
        path = data_folder / source.file
        lines = [line.strip() for line in path.read_text("utf-8").splitlines()]
        rows = [line for line in lines if line and line[0] not in "@%#"]
        X = read(path, keep=["ID"] if path.name == "cirrhosis.csv" else []).X
        sizes[source.file] = len(X)
        assert len(X[0]) == rows[0].count(","), path
        assert sizes[source.file] == len(rows) - (path.suffix == ".csv"), path
    assert len(sizes) == 302
    assert (sizes["ordinal/cirrhosis.csv"], sizes["uci/breast.w.arff"]) == (418, 699)
