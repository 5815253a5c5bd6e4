"""What holds for the trace of every classifier and selector."""

import copy
from random import Random

import pytest

from reference import InputError, datasets, estimators, index
from reference.traces import trace
from reference.traces.methods import MODELS, SELECTIONS
from tests.traces.reading import equations, titled

PAPERS = {"lernmatrix": "lernmatrix", "lm": "lernmatrix", "ranked": "ranked"}
PAPERS |= dict.fromkeys(["iol", "eiol", "rfmnn", "random"], "fuzzy-family")
TAKE_GAPS = "gfmm-online", "agglo-2", "agglo-sm", "ranked", "iol-gfmm", "eiol-gfmm"
MEASURES = ["shortest", "longest", "mid-min", "mid-max"]
TIE_RULES = {"lm-tau9": ["count", "first"], "ranked": ["all", "first"]}


def generated(name, seed):
    """A model and a small problem, on values that floats hold exactly."""
    random = Random(f"{name} {seed}")
    n, kind = random.randint(1, 3), (MODELS | SELECTIONS)[name].estimator
    takes_gaps = name in TAKE_GAPS and seed % 2
    words = [j for j in range(n) if name == "eiol-gfmm" and random.random() < 0.5]

    def value(j):
        if name == "lernmatrix-original":
            return random.randint(0, 1)
        if j in words:
            return random.choice(["red", "red", "green", "blue"])
        if takes_gaps and j > 0 and random.random() < 0.3:
            return None
        x = (
            random.randint(0, 8) / 8
            if "theta" in kind().get_params()
            else random.randint(0, 8)
        )
        return (
            (x / 2, x)
            if takes_gaps and name != "ranked" and random.random() < 0.2
            else x
        )

    rows = [[value(j) for j in range(n)] for _ in range(random.randint(3, 9))]
    X, queries = rows[2:], rows[:2] if name in MODELS else ()
    labels = [1, 2, 3, *[None] * (takes_gaps and name != "ranked")]
    options = {
        "theta": [0.25, 0.5, 1],
        "gamma": [1, 2],
        "scale": [False],
        "sigma": [0, 0.5, 0.75],
        "measure": MEASURES,
        "theta_min": [None, 0.2],
        "phi": [0.5],
        "k": [1, 2, 3],
        "equalization": ["intersection", "union"],
        "fill": [0, 2, "mean"],
        "check_stored": [True, False],
        "stop": ["min", "max", 2, None, None],
        "levels": ["auto", None] if name == "gamma" else [None],
        "unknown_threshold": [None, 5],
        "dissimilarity": [lambda a, b: 1 + sum(map(abs, map(int.__sub__, a, b)))]
        + ["gbs", "gbs", "scaled"] * (name != "snn"),
        "population": [4],
        "generations": [3],
        "tie_rule": TIE_RULES.get(name, ["count", "count", "manhattan"]),
        "delta": [0.5, 0.95, 1],
        "alpha": [0.25, 0.5],
        "entropy_test": ["every", "mean"],
        "epsilon": [0.0625],
        "n_estimators": [2, 3],
    }
    if name == "random-hyperboxes":
        options["max_features"] = ["sqrt", "all", "auto"]
    params = {p: random.choice(options[p]) for p in kind().get_params() if p in options}
    return kind(**params), X, [random.choice(labels) for _ in X], queries


def paper_of(name):
    if name in SELECTIONS or name == "gamma":
        return "gamma"
    return PAPERS.get(name.partition("-")[0], "fuzzy-min-max")


@pytest.mark.parametrize("name", MODELS | SELECTIONS)
def test_the_items_are_the_papers_the_arithmetic_holds_and_the_result_is_the_estimators(
    name,
):
    items, checked = index.by_item(index.entries(paper_of(name))), 0
    for seed in range(25):
        model, X, y, queries = generated(name, seed)
        worked = trace(model, X, y, queries)
        for step in worked.steps:
            _, named = index.label(f"{step.item}:")
            assert named
            assert set(named) <= items.keys()
        for equation, left, right in equations(worked):
            assert left == pytest.approx(right, rel=1e-3, abs=1e-3), equation
            assert left == right or "…" in equation, equation
            checked += 1
        text = str(worked)
        assert "floats" not in text
        fitted = copy.deepcopy(model).fit(X, y)
        if name in SELECTIONS:
            crossed = worked.steps[-1].panel.crossed
            assert [
                k for k in range(len(X)) if k not in crossed
            ] == fitted.sample_indices_
        elif "minimiser" not in text:
            for q, label in enumerate(fitted.predict(queries)):
                answer = "no class." if label is None else f"class {label}."
                assert titled(worked, f"The answer to query {q}").text.endswith(answer)
    assert (
        checked or name == "snn"
    )  # which only compares the distances that it is given


def test_every_estimator_has_a_trace():
    kinds = {method.estimator.__name__ for method in (MODELS | SELECTIONS).values()}
    fitting = {n for n in estimators.__all__ if hasattr(getattr(estimators, n), "fit")}
    assert kinds == fitting - {"Classifier", "Selector", "Preprocessor"}


def test_the_model_is_left_unfitted():
    model = estimators.OnlineGFMM()
    trace(model, [[0], [1]], "ab")
    assert vars(model) == vars(estimators.OnlineGFMM())


def test_a_large_problem_is_refused_with_a_part_that_can_be_traced():
    iris, model = datasets.iris(), estimators.OnlineGFMM()
    part = 0, 1, 2, 50, 51, 52, 100, 101, 102
    with pytest.raises(InputError, match="150 learning rows") as refusal:
        trace(model, iris.X, iris.y)
    assert f"`rows={part}`" in str(refusal.value)
    listing = trace(model, iris.X, iris.y, rows=part).steps[0]
    assert listing.table.rows[3] == ["3", "7", "3.2", "4.7", "1.4", "versicolor"]
    assert "rows 0, 1, 2, 50, 51" in listing.text
    assert len(trace(model, iris.X, iris.y, whole=True).steps) > 300


@pytest.mark.parametrize(
    ("model", "X", "more", "message"),
    [
        ("LernmatrixTau9", [[0], [0.123456789012]], {}, "123,456,789,012 bits"),
        ("GammaClassifier", [[0], [1]], {"queries": [[10**9]]}, "bits in a coded row"),
        ("GammaClassifier", [[0], [1000]], {"queries": [[400]]}, "301 steps or more"),
        ("MSEditB", [[0], [0], [0.123456789012], [0.123456789012]], {}, "Set `levels`"),
        ("FMNN", [[0] * 11] * 2, {}, "11 features"),
        ("FMNN", [[0], [1]], {"queries": [[0]] * 21}, "21 queries"),
        ("FMNN", [[0], [1]], {"queries": [[0], [None]]}, "^queries, row 1, column 0: "),
        ("FMNN", [[0], ["x"]], {"rows": [1]}, "^row 1, column 0: 'x' is text"),
        ("FMNN", [[0], [1]], {"rows": [2]}, "`rows` must be at most 1"),
        ("FMNN", [[0], [1]], {"rows": 2}, "`rows` must list positions"),
        ("FMNN", [[0], [1]], {"rows": [True, False]}, "not True and False"),
        ("FMNN", [[0], [1]], {"prune": ([[0]],)}, "`prune` must be a pair"),
        ("FMNN", [[0], [1]], {"queries": [0.5]}, "^in the queries: "),
        ("FMNN", [[0], [1]], {"rows": []}, "there are no rows"),
        ("FMNN", [[0]], {}, "2 labels for 1 rows"),
        ("FMNN", [[0], [1]], {"feature_names": "x"}, "a name for each of 1 features"),
        ("FMNN", [[0], [1]], {"prune": ([[0]], [None])}, "^prune, row 0: the label"),
        ("CNN", [[0], [1]], {"queries": [[0]]}, "takes no queries"),
        ("GammaClassifier", [[0], [1]], {"prune": ([[0]], "a")}, "only a fuzzy"),
        ("Preprocessor", [[0], [1]], {}, "takes a classifier or a selector"),
    ],
)
def test_refusals(model, X, more, message):
    with pytest.raises(InputError, match=message):
        trace(getattr(estimators, model)(), X, "aabb" if len(X) == 4 else "ab", **more)


@pytest.mark.needs("pandas")
def test_a_data_frame_gives_its_names_and_numpy_its_decimals():
    import numpy
    import pandas

    X = pandas.DataFrame({"cm": numpy.float32([0.1, 0.4])})
    model = estimators.OnlineGFMM(theta=numpy.float32(0.3), scale=False)
    size = titled(trace(model, X, ["a", "a"], X), "Which box can take row 1")
    assert size.table.header[1] == "cm"
    assert size.table.rows[0][1] == "0.4 − 0.1 = 0.3 ≤ 0.3"
    with pytest.raises(InputError, match="the columns of the queries are"):
        trace(model, X, ["a", "a"], X.rename(columns={"cm": "kg"}))


@pytest.mark.needs("pandas")
def test_a_frame_to_prune_by_must_have_the_columns_of_the_learning_rows():
    import pandas

    X = pandas.DataFrame({"u": [0, 1], "v": [1, 0]})
    with pytest.raises(InputError, match="columns of the rows to prune by are"):
        trace(estimators.FMNN(), X, "ab", prune=(X[["v", "u"]], "ab"))


@pytest.mark.parametrize(
    ("name", "X", "y", "query", "said", "answer"),
    [
        ("gamma", [[0], [1], [9], [10]], "aabb", [12], "as stop='min' does", "b"),
        ("gamma", [[0.5], [1.5]], "ab", [1.4], "as levels=None does", "b"),
        ("gamma", [[1], [1], [1]], "abb", [1], "it takes the largest", "b"),
        ("lm-tau9", [[0], [1]], "ab", [0.9], "decimals='learned'", "b"),
        ("gfmm-online", [[1], [1], [1]], "abb", [1], "2 for b and 1 for a", "b"),
        ("agglo-2", [[None], [0], [1]], "cab", [0], "leave out row 0", "a"),
        (
            "fmnn",
            [[7, 0], [7, 4], [7, 10]],
            "aab",
            [7, 8],
            "constant, which is x0",
            "b",
        ),
        ("ranked", [[1, 2], [3, 4]], "12", [None, 4], "as fill=0 does", "2"),
        ("ranked", [[1, 2], [3, 4]], "12", [None, 4], "w* = (0.25, 0.25)", "2"),
        ("ranked", [[0], *[[1]] * 6], "1222222", [1], "tie_rule='first'", "2"),
        ("random-hyperboxes", [[0], [1]], "ab", [1], "max_samples=0.5", "b"),
    ],
)
def test_a_trace_says_where_a_default_is_not_the_papers(
    name, X, y, query, said, answer
):
    worked = trace(MODELS[name].estimator(), X, y, [query])
    text = " ".join(step.text for step in worked.steps)
    assert said in text
    assert "floats" not in text
    assert worked.steps[-1].text.endswith(f"gets class {answer}.")
