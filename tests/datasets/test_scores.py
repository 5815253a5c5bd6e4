import os

import pytest

from reference import InputError
from reference.datasets.scores import read_scores

CLEAN = "dataset,A,B\niris,0.9,0.8\nwine,1,0.5\n"


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        (CLEAN, []),
        ("A,B\n0.9,0.8\n1,0.5\n", []),
        ("No.;A;B\n1;0,9;0,8\n2;1;0,5\n", []),
        (
            "A,B,which\n0.9,0.8,iris\n1,0.5,wine\n",
            ["left out column 'which', as text"],
        ),
        (
            CLEAN + "Mean,0.95,0.65\n",
            ["left out line 4, since 'Mean' is not a data set"],
        ),
        (
            CLEAN + "Average rank,1,2\n",
            ["left out line 4, since 'Average rank' is not a data set"],
        ),
        (
            "set,A,B,remark\niris,0.9,0.8,checked\nwine,1,0.5,\n",
            ["left out column 'remark', as text"],
        ),
    ],
)
def test_only_the_scores_are_read_and_the_rest_is_reported(write, text, remarks):
    scores = read_scores(write(text))
    assert (scores.methods, scores.table) == (["A", "B"], [[0.9, 0.8], [1, 0.5]])
    assert scores.remarks == remarks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "set,A,B\niris,1,90%\nwine,1,50%\n",
            "line 2, column 'B': '90%' is a percentage",
        ),
        (CLEAN + "glass,0.7,-\n", "line 4, column 'B': the score is missing"),
        ("A,B\n1,OOM\n5,OOM\n3,4\n", "line 2, column 'B': 'OOM' is text"),
        (CLEAN + "glass,0.7,inf\n", "line 4, column 'B': 'inf' is infinite"),
        (CLEAN + "glass,-1e999,0.7\n", "line 4, column 'A': '-1e999' is infinite"),
        (CLEAN + "glass,0.7,slow\n", "line 4, column 'B': 'slow' is text"),
    ],
)
def test_a_method_with_a_bad_score_is_refused_and_not_dropped(write, text, message):
    with pytest.raises(InputError, match=message):
        read_scores(write(text), keep=["B"])


SETS = ["iris", "wine", "zoo", "glass", "sonar", "heart"]
TABLE = [
    [0.96, 0.92, 0.81],
    [0.87, 0.85, 0.83],
    [0.71, 0.74, 0.64],
    [0.98, 0.95, 0.91],
    [0.82, 0.78, 0.73],
    [0.64, 0.62, 0.58],
]


def wide(header, row, footer=""):
    """The table, with each row made of its number i, its name n and scores a, b, c."""
    rows = (
        row.format(i=i, n=SETS[i], a=a, b=b, c=c, id=[3, 61, 7, 1049, 12, 40][i])
        for i, (a, b, c) in enumerate(TABLE)
    )
    return "\n".join([header, *rows, footer])


def long(header, *rows):
    """The table, with these rows for each method m, set n and score s."""
    cells = [
        {
            "n": name,
            "m": method,
            "s": s,
            "low": round(s - 0.1, 2),
            "high": round(s + 0.1, 2),
        }
        for name, scores in zip(SETS, TABLE, strict=True)
        for method, s in zip("ABC", scores, strict=True)
    ]
    return "\n".join([header, *(row.format(**each) for each in cells for row in rows)])


PLAIN = "set,A,B,C", "{n},{a},{b},{c}"
# By hand: the sums of the columns are 4.98, 4.86 and 4.5.
SAVED = {
    "a saved index": (wide("Unnamed: 0,set,A,B,C", "{i},{n},{a},{b},{c}"), "'set'"),
    "footers": (wide(*PLAIN, "Overall,.8,.8,.7\nAvgRank,1,2,3"), "'AvgRank' is not"),
    "named deviations": (
        wide("set,A,A_std,B,sd(B),C,C SD", "{n},{a},.02,{b},.01,{c},.03"),
        "'sd(B)', as a deviation",
    ),
    "unnamed deviations": (
        wide("set,A,,B,B.1,C,C", "{n},{a},.02,{b},.01,{c},.03"),
        "'B.1', as a deviation",
    ),
    "plus or minus": (
        wide("set,A,B,C", "{n},{a} ± 0.02,{b}+/-.01,{c} (0.3)"),
        "without its deviation",
    ),
    "percentages": (wide("set,A,B,C", "{n},{a:.1%},{b:.0%},{c:.0%}±2%"), ""),
    "R's row names": (wide('"A" "B" "C"', '"{n}" {a} {b} {c}'), "name the rows"),
    "folds": (
        wide("set,fold,A,B,C", "{n},1,{a},{b},{c}\n{n},2,{a},{b},{c}"),
        "the mean of 2 rows",
    ),
    "long": (long("Method,Data set,acc", "{m},{n},{s}"), "methods from 'Method'"),
    "long, one name": (long("set,who,acc", "{n},{m},{s}"), "methods from 'who'"),
    "long, with folds": (
        long(
            "clf,source,dataset,iteration,acc",
            "{m},uci,{n},0,{low}",
            "{m},uci,{n},1,{high}",
        ),
        "the mean of 2 rows",
    ),
    "long, with deviations": (long("model,task,f1,std", "{m},{n},{s},0.01"), "'f1'"),
    "long, with a summary": (
        long("model,task,f1", "{m},{n},{s}") + "\nA,mean,0.83",
        "'mean' is not a data set",
    ),
}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("title", ["", "Results\n\n"])
@pytest.mark.parametrize(("text", "remark"), SAVED.values(), ids=SAVED)
def test_a_table_as_researchers_save_it_is_the_clean_one(
    write, text, remark, separator, title
):
    scores = read_scores(write(title + text.replace(",", separator)))
    assert (scores.methods, scores.table) == (["A", "B", "C"], TABLE)
    assert remark in " ".join(scores.remarks)
    assert scores.data_sets in (SETS, list("012345"))


MEASURES = long("model,task,acc,seconds", "{m},{n},{s},{low}")
METRICS = long("model,task,metric,value", "{m},{n},acc,{s}", "{m},{n},f1,{low}")
UNNAMED = long("who,what,acc", "{m},{n},{s}")


@pytest.mark.parametrize(
    ("text", "message", "options"),
    [
        (MEASURES, "any of: 'acc', 'seconds'.*`score_column`", {"score_column": "acc"}),
        (
            METRICS,
            "'metric' = acc, f1.*`where='metric=acc'`",
            {"where": ["metric=acc"]},
        ),
        (UNNAMED, "any of: 'who', 'what'.*`method_column`", {"method_column": "who"}),
    ],
)
def test_an_unclear_long_form_stops_and_names_the_way_on(write, text, message, options):
    with pytest.raises(InputError, match=message):
        read_scores(write(text))
    assert read_scores(write(text), **options).table == TABLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (wide("set,A,B,C", "{n},{a},{b} v,{c}"), "'0.92 v' has 'v' after its number"),
        (wide("set,A,B,C", "{n},{a}*,{b},{c}"), r"has '\*' after its number"),
        (wide("problem,1,3,5", PLAIN[1]), "line 1 could be a header"),
        (
            MEASURES.replace(",seconds", ",std").rpartition("\n")[0],
            "'C' has no score on 'heart'",
        ),
    ],
)
def test_what_is_unclear_stops(write, text, message):
    with pytest.raises(InputError, match=message):
        read_scores(write(text.replace(",std", ",acc_std")))


@pytest.mark.parametrize(
    ("text", "methods", "suspect"),
    [
        (wide("", "{n},{a},{b}"), ["x1", "x2"], "took line 2 for a data set"),
        (wide("", "{n},{a}±.1,{b}±.1"), ["x1", "x2"], "without its deviation"),
    ],
)
def test_a_table_without_a_header_is_read_with_a_remark(write, text, methods, suspect):
    scores = read_scores(write(text))
    assert (scores.methods, len(scores.table)) == (methods, 6)
    assert suspect in " ".join(scores.remarks)


def test_whole_scores_that_recur_are_still_scores(write):
    ranks = [[1, 2, 3], [2, 1, 3], [1, 2.5, 2.5], [1, 3, 2], [2, 1, 3], [1, 2, 3]]
    rows = (f"{n},{a},{b},{c}" for n, (a, b, c) in zip(SETS, ranks, strict=True))
    scores = read_scores(write("\n".join(["set,A,B,C", *rows])))
    assert (scores.table, scores.remarks) == (ranks, [])


@pytest.mark.parametrize(
    ("header", "row", "remark"),
    [
        ("set,rep,A,B,C", lambda n, s: [[n, k, *s] for k in (0, 1)], "mean of 2 rows"),
        (
            "set,part,A,B,C",
            lambda n, s: [[n, f"Fold{k}", *s] for k in (1, 2)],
            "mean of 2 rows",
        ),
        (
            "set,fold,A,B,C",
            lambda n, s: [[n, 1, *s], ["", 2, *s]],
            "for the name above",
        ),
    ],
)
def test_the_folds_of_a_wide_table(write, header, row, remark):
    names = "iris wine glass ecoli sonar heart".split()
    rows = [r for pair in zip(names, TABLE, strict=True) for r in row(*pair)]
    scores = read_scores(
        write("\n".join([header, *(",".join(map(str, r)) for r in rows)]))
    )
    assert (scores.methods, scores.table) == (["A", "B", "C"], TABLE)
    assert remark in " ".join(scores.remarks)


IN_DOUBT = {
    "split": wide("split,A,B,C", "{i},{a},{b},{c}"),
    "n": wide("set,A,B,C,n", "{n},{a},{b},{c},{i}"),
    "openml": wide("set,openml,A,B,C", "{n},{id},{a},{b},{c}"),
    "t": wide("set,A,B,C,t", "{n},{a},{b},{c},{id}.5"),
    "Best": wide("set,A,B,C,Best", "{n},{a},{b},{c},{a}"),
    "SE-net": wide("set,A,B,C,SE-net", "{n},{a},{b},{c},{b}"),
    "Times best": wide(*PLAIN, "Times best,5,1,0"),
    "Siege": wide(*PLAIN, "Siege,5,1,0"),
    "Summe": wide(*PLAIN, "Summe,4.98,4.86,4.5"),
    "Media": wide(*PLAIN, "Media,0.830,0.810,0.750"),
    "R": wide(*PLAIN, "R,1.167,1.833,3"),
    "line 8": wide(*PLAIN, ",0.83,0.81,0.75"),
}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", IN_DOUBT)
def test_what_is_in_doubt_stops_until_it_is_dropped_or_kept(write, name, separator):
    path = write(IN_DOUBT[name].replace(",", separator))
    with pytest.raises(InputError, match=rf"'{name}' may not be .*`drop=.*`keep="):
        read_scores(path)
    assert read_scores(path, drop=[name]).table == TABLE
    kept = read_scores(path, keep=[name])
    assert name in kept.methods + kept.data_sets


def test_methods_in_the_rows_stop_the_reading(write):
    path = write(wide("method,x,y", "{n},{a},{b}"))
    with pytest.raises(InputError, match="seems to name methods"):
        read_scores(path)
    assert read_scores(path, keep=["method"]).data_sets == SETS


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="needs pipes with names")
def test_a_pipe_is_read_once():
    out, into = os.pipe()
    os.write(into, CLEAN.encode())
    os.close(into)
    assert read_scores(f"/dev/fd/{out}").methods == ["A", "B"]
    os.close(out)
