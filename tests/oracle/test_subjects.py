"""The findings of docs/peers.md, on the real programs."""

import json
import random
from functools import partial

import pytest

from reference.cli import main
from reference.oracle import CheckFailed, check, vectors
from tests.oracle.candidates import failed

pytestmark = [
    pytest.mark.needs("hbbrain", "imblearn", "scipy", "sklearn"),
    pytest.mark.filterwarnings("ignore"),  # theirs
]


@pytest.fixture(scope="module")
def subjects():
    import hbbrain.utils.membership_calc  # noqa: F401 (too slow for a first answer)

    from tests.oracle import subjects as s

    return {
        **s.HYPERBOX_BRAIN,
        "lm-tau9": s.manhattan_1nn,
        "cpl-minimum": s.highs,
        "friedman": s.scipy_friedman,
        "wilcoxon": s.scipy_wilcoxon,
        "wilcoxon exact": partial(s.scipy_wilcoxon, method="exact"),
        "enn": s.imblearn("EditedNearestNeighbours"),
        "renn": s.imblearn("RepeatedEditedNearestNeighbours"),
        "all-knn": s.imblearn("AllKNN", allow_minority=True),
        "cnn": s.imblearn("CondensedNearestNeighbour", random_state=0),
    }


def default_cases(name):
    return [vector["case"] for vector in vectors(name, examples=200)["cases"]]


def is_whole(case):
    rows = case["X"] + case["queries"]
    return not case["params"] and all(value % 1 == 0 for x in rows for value in x)


def has_no_tie(case):
    """No two rows are equally far from a third, and an odd number of them vote."""
    is_odd = case["params"].get("k", 3) % 2 == 1
    return is_odd and all(len(set(row)) == len(row) for row in case["d"])


def has_one_nearest_class(case):
    def distance(x, query):
        return sum(abs(a - b) for a, b in zip(x, query, strict=True))

    for query in case["queries"]:
        d = [distance(x, query) for x in case["X"]]
        if len({y for y, d_k in zip(case["y"], d, strict=True) if d_k == min(d)}) > 1:
            return False
    return is_whole(case)


def has_wide_parts(case):
    """On a grid of sixteenths, no split falls within ε of the end of a box."""
    return all(value * 16 % 1 == 0 for x in case["X"] for value in x)


def suits_imblearn(case):
    enough = len(case["y"]) > case["params"].get("k", 3) and len(set(case["y"])) == 2
    on_a_line = "dissimilarity" in case["params"]
    return enough and on_a_line and has_no_tie(case)


@pytest.mark.parametrize(
    ("name", "within"),
    [
        ("membership", bool),
        ("agglo-2", bool),
        ("iol-gfmm", bool),
        ("eiol-gfmm", bool),
        ("rfmnn", has_wide_parts),
        ("agglo-sm", lambda case: case["params"]["sigma"] > 0),
        ("cpl-minimum", bool),
        ("lm-tau9", has_one_nearest_class),
        ("enn", suits_imblearn),
        (
            "friedman",
            lambda c: (
                c["tie_correction"]
                and len(c["table"][0]) > 2
                and any(len(set(row)) > 1 for row in c["table"])
            ),
        ),
        ("wilcoxon", lambda c: len(c["a"]) > 1 and 0.3 not in c["a"]),
    ],
)
def test_where_they_agree(subjects, name, within):
    cases = list(filter(within, default_cases(name)))
    assert len(cases) > 10
    assert check(name, subjects[name], cases=cases).passed


def test_highs_passes_the_large_cases_too(subjects):
    assert check("cpl-minimum", subjects["cpl-minimum"], examples=1).large > 100


def points(x, y, **params):
    X = [value if isinstance(value, list) else [value] for value in x]
    return {"X": X, "y": y, "params": {"theta": 1, "gamma": 1, **params}}


def on_a_line(x, y, **params):
    d = [[abs(a - b) for b in x] for a in x]
    return {"X": [[value] for value in x], "y": y, "params": params, "d": d}


def nearest(x, y, query):
    return {"X": [[value] for value in x], "y": y, "queries": [[query]], "params": {}}


def table(rows, tie_correction):
    return {"table": rows, "higher_is_better": False, "tie_correction": tie_correction}


def paired(a, b, alternative):
    return {"a": a, "b": b, "alternative": alternative}


def corners(answer):
    boxes = answer["boxes"]
    return [value for B in boxes for value in (*B["v"], *B["w"])]


@pytest.mark.parametrize(
    ("name", "case", "theirs"),
    [
        ("gfmm-online", points([0, 0.5, 0.5], [1, 2, 1]), [0, 0.49999, 0.5, 0.5]),
        (
            "gfmm-online",
            points([1, 1, 0.75, 0.75], [2, 1, 2, 1]),
            [0.75, 0.874995, 0.875005, 1],
        ),
        (
            "gfmm-online",
            points([0.5, 0.500001, 0.500001, 0], [1, 1, 2, 2]),
            [0.5000105, 0.500001, 0, 0.5000005],
        ),
        ("gfmm-online", points([0, 0.25, 0.5], [1, 2, 1]), [0.25001, 0.5, 0.25, 0.25]),
        ("fmnn", points([0, 0.25, 0.5], [1, 2, 1]), [0, 0.24999, 0.25, 0.25]),
        (
            "efmnn",
            points([[0, 0], [0.25, 0], [0.5, 0]], [1, 2, 1]),
            [0, 0, 0.5, 0, 0.25, 0.00001, 0.25, 0],
        ),
        ("agglo-sm", points([0, 1], [1, 1], sigma=0, measure="shortest"), [0, 0, 1, 1]),
        ("lm-tau9", nearest([0, 2, 5], [1, 2, 1], 1), [1]),
        ("lm-tau9", nearest([0, 1], [1, 2], 0.75), [2]),
        ("enn", on_a_line([0, 1, 2], [2, 1, 1], k=1), [2]),
        ("enn", on_a_line([0, 1, 3], [2, 2, 1], k=2), []),
        ("renn", on_a_line([0, 1, 15, 9], [2, 1, 1, 2], k=2), [2]),
        ("all-knn", on_a_line([0, 1, 32, 4], [2, 1, 2, 1]), [3]),
        ("cnn", on_a_line([0, 1, 3, 2], [1, 2, 2, 1]), [0, 2, 1]),
        ("friedman", table([[0, 1, 2], [0, 0, 2]], False), 26 / 7),
        ("wilcoxon", paired([0.3, 0.1], [0.2, 0.2], "less"), 0.5),
        ("wilcoxon exact", paired([1, 1, 0], [0, 0, 1], "greater"), 0.375),
    ],
)
def test_where_they_diverge(subjects, name, case, theirs):
    with pytest.raises(CheckFailed) as raised:
        check(name.split()[0], subjects[name], cases=[case])
    answer = raised.value.report.failure.answer
    if isinstance(answer, dict):
        number = answer.get("statistic", answer.get("p"))
        answer = corners(answer) if "boxes" in answer else number
    assert answer == pytest.approx(theirs, abs=1e-9)


@pytest.mark.parametrize(
    ("name", "case", "detail"),
    [
        ("friedman", table([[0, 1], [0, 1]], True), "At least 3"),
        ("friedman", table([[0, 0, 0], [0, 0, 0]], True), "is nan"),
        ("wilcoxon", paired([1], [1], "less"), "two or more"),
    ],
)
def test_where_they_give_no_answer(subjects, name, case, detail):
    with pytest.raises(CheckFailed, match=detail):
        check(name, subjects[name], cases=[case])


def test_hyperbox_brain_never_returns_at_theta_0(capsys):
    case = json.dumps(points([0, 0], [1, 2], theta=0))
    target = ["--python", "tests.oracle.subjects:gfmm_online", "--case", case]
    assert main(["check", "gfmm-online", *target, "--timeout", "15"]) == 1
    report = capsys.readouterr().out
    assert "FAILED (hung)" in report
    assert "Training accuracy = 0.5" in report


def mixed(x, categories, y, **params):
    own = {"delta": 1, "alpha": 0.5, "entropy_test": "every"}
    return points(x, y, **own | params) | {"categories": categories}


def asked(case, query, *categories):
    words = {"query_categories": [list(categories)]} if "categories" in case else {}
    return case | {"queries": [query]} | words


@pytest.mark.parametrize(
    ("name", "also"),
    [
        ("iol-gfmm", "predict,manhattan"),
        ("iol-gfmm", "missing"),
        ("eiol-gfmm", "missing"),
    ],
)
def test_hyperbox_brains_counting_networks_pass_more(subjects, name, also):
    def learner(case):  # its EIOL-GFMM has faults in prediction, which are listed below
        if name == "eiol-gfmm" and "queries" in case:
            raise NotImplementedError
        return subjects[name](case)

    limits = {"max_rows": 12, "max_features": 4}
    assert check(name, learner, also=also, examples=80, **limits).large > 50


@pytest.mark.parametrize(
    ("name", "case", "theirs"),
    [
        (
            "iol-gfmm",
            points([0, 0.25], [None, 1]),
            [(0, 0, None, 1), (0.25, 0.25, 1, 1)],
        ),
        ("iol-gfmm", points([0, 0], [1, None]), [(0, 0, 1, 1)]),
        (
            "eiol-gfmm",
            mixed([0, 0.25], [[0], [0]], [None, 1]),
            [(0, 0, None, 1), (0.25, 0.25, 1, 1)],
        ),
        ("eiol-gfmm", mixed([0, 0], [[0], [0]], [1, None]), [(0, 0, 1, 1)]),
        ("eiol-gfmm", mixed([0, 0], [[0], [0]], [None, 1]), [(0, 0, None, 1)]),
        (
            "rfmnn",
            points([0, 0.5, 0.0005], [1, 1, 2]),
            [(0, -0.0005, 1, None), (0.0005, 0.0005, 2, None), (0.0015, 0.5, 1, None)],
        ),
    ],
)
def test_the_boxes_that_hyperbox_brains_family_gets_wrong(subjects, name, case, theirs):
    boxes = failed(name, subjects[name], cases=[case]).failure.answer["boxes"]
    assert [(*B["v"], *B["w"], B["label"], B.get("count")) for B in boxes] == theirs


def test_its_manhattan_rule_weighs_by_delta_in_place_of_alpha(subjects):
    def case(delta):
        learned = mixed([0, 0.5], [[0], [1]], [1, 2], delta=delta, tie_rule="manhattan")
        return asked(learned, [0.5], 0)

    failure = failed("eiol-gfmm", subjects["eiol-gfmm"], cases=[case(1)]).failure
    assert (failure.expected["labels"], failure.answer["labels"]) == ([1], [2])
    assert check("eiol-gfmm", subjects["eiol-gfmm"], cases=[case(0.5)]).same == 1


@pytest.mark.parametrize(
    ("case", "error"),
    [
        (asked(mixed([[]], [[0]], [1]), [], 0), "TypeError"),
        (asked(mixed([0], [[]], [1]), [0]), "ValueError"),
    ],
)
def test_its_eiol_gfmm_cannot_predict_from_one_kind_of_feature(subjects, case, error):
    failure = failed("eiol-gfmm", subjects["eiol-gfmm"], cases=[case]).failure
    assert (failure.kind, failure.detail.partition(":")[0]) == ("crashed", error)


@pytest.mark.parametrize(
    ("name", "case", "part", "theirs"),
    [
        ("iol-gfmm", asked(points([0, 0], [2, 1], theta=0), [0.5]), "labels", [1]),
        ("iol-gfmm", asked(points([0, 0], [1, 2]), [0]), "labels", [2]),
        (
            "rfmnn",
            points([0, 0.5, 0.25], [1, 1, 1], theta=0.25),
            "boxes",
            [0, 0.25, 0.5, 0.5],
        ),
    ],
)
def test_where_its_family_breaks_a_tie_another_way(subjects, name, case, part, theirs):
    assert check(name, subjects[name], cases=[case]).allowed == 1
    answer = failed(name, subjects[name], cases=[case], strict=True).failure.answer
    assert (corners(answer) if part == "boxes" else answer[part]) == theirs


def test_its_count_rule_resets_the_callers_random_numbers(subjects):
    def next_number():
        subjects["iol-gfmm"](asked(points([0, 0], [1, 2]), [0]))
        return random.random()

    assert next_number() == next_number()


def test_its_second_fit_goes_on_from_the_first():
    from hbbrain.numerical_data.incremental_learner.iol_gfmm import ImprovedOnlineGFMM
    from numpy import array

    model = ImprovedOnlineGFMM().fit(array([[0.0]]), array([1]))
    assert model.fit(array([[1.0]]), array([2])).C.tolist() == [1, 2]
