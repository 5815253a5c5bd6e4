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
            ["left out column 'which', as no score"],
        ),
        (CLEAN + "Mean,0.95,0.65\n", ["left out line 4, since 'Mean' is no data set"]),
        (
            CLEAN + "Average rank,1,2\n",
            ["left out line 4, since 'Average rank' is no data set"],
        ),
        (
            "set,A,B,remark\niris,0.9,0.8,checked\nwine,1,0.5,\n",
            ["left out column 'remark', as no score"],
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
        ("set,A,B\niris,1,90%\nwine,1,50%\n", "line 2, column 'B': '90%' is text"),
        (CLEAN + "glass,0.7,-\n", "line 4, column 'B': the score is missing"),
        ("A,B\n1,OOM\n2,OOM\n3,4\n", "line 2, column 'B': 'OOM' is text"),
        (CLEAN + "glass,0.7,slow\n", "line 4, column 'B': 'slow' is text"),
    ],
)
def test_a_method_with_a_bad_score_is_refused_and_not_dropped(write, text, message):
    with pytest.raises(InputError, match=message):
        read_scores(write(text))


def test_what_may_be_a_summary_is_kept_with_a_remark(write):
    scores = read_scores(write("dataset,1,3,Mean\niris,1,3,2\n,1,3,2\n"))
    assert (scores.methods, len(scores.table)) == (["1", "3", "Mean"], 2)
    assert [remark[:12] for remark in scores.remarks] == [
        "took line 3 ",
        "took column ",
    ]
