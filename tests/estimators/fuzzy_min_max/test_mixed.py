"""`EIOLGFMM`, as users call it. Expected values are derived by hand."""

import pickle

import pytest

from reference import InputError
from reference.estimators import EIOLGFMM, Preprocessor
from reference.experiments import validate
from reference.traces import trace

X = [["red", 0, 7], ["red", 2, 7], [None, 6, 9], ["green", 8, 9]]


def test_words_are_categories_and_numerals_are_if_they_are_listed():
    assert EIOLGFMM().fit(X, "aabb").nominal_ == [0]
    for nominal in 2, [2], [False, False, True]:
        assert EIOLGFMM(nominal=nominal).fit(X, "aabb").nominal_ == [0, 2]


def test_rules_explanations_and_shares_keep_the_users_columns():
    model = EIOLGFMM(nominal=2, delta=1).fit(X, "aabb")
    assert str(model.rules(["colour", "cm", "code"])).splitlines() == [
        "if colour is red (2) and cm is 0 to 2 and code is 7 (2), then a (2 rows)",
        "if colour is missing (1) or green (1) and cm is 6 to 8 and code is 9 (2), "
        "then b (2 rows)",
    ]
    query = [float("nan"), 4, 7]
    (why,) = pickle.loads(pickle.dumps(model)).explain([query])
    # The numbers give both 0.75. The categories give a 1/2, and b 1/4.
    assert [box.membership for box in why.boxes.values()] == [0.625, 0.5]
    assert why.boxes["a"].ranges == [{"red": 2}, (0, 2), {7: 2}]
    assert model.shares([query]) == [pytest.approx({"a": 5 / 9, "b": 4 / 9})]
    why.boxes["a"].ranges[0].clear()
    assert model.boxes_[0].tallies[0] == {"red": 2}


@pytest.mark.parametrize("scale", [True, False])
def test_categories_alone(scale):
    model = EIOLGFMM(scale=scale).fit([["R", "x"], ["G", "y"], ["G", "y"]], "abb")
    assert model.predict([["R", "z"], ["B", "y"], ["B", "z"]]) == ["a", "b", "b"]


def test_a_row_with_no_number_is_left_out_only_if_it_has_no_category():
    model = EIOLGFMM().fit([[None, "R"], [None, None], [1, "G"]], "acb")
    assert [B.label for B in model.boxes_] == ["a", "b"]


@pytest.mark.parametrize(
    ("params", "rows", "message"),
    [
        (
            {},
            [["R", 1], ["G", "one"]],
            "row 1, column 1: 'one' is text, not a number; .*`nominal`",
        ),
        (
            {},
            [["R", 1], ["G", (2, 1)]],
            "row 1, column 1: the ends of the interval are crossed",
        ),
        ({"scale": False}, [["R", 1], ["G", 2]], "row 1, column 1: 2 is outside"),
        (
            {"nominal": 1},
            [[0, "R"], [1, ["G"]]],
            r"row 1, column 1: \['G'\] cannot be a category",
        ),
        (
            {"nominal": 2},
            [[0, "R"], [1, "G"]],
            "`nominal` must list positions from 0 to 1",
        ),
        (
            {"gamma": [1, 1]},
            [[0, "R"], [1, "G"]],
            "`gamma` has 2 values for 1 numeric features",
        ),
        ({"gamma": -1}, [["R"], ["G"]], "`gamma` must be at least 0"),
        ({"delta": "high"}, [[0, "R"], [1, "G"]], "`delta` must be a finite number"),
    ],
)
def test_a_failed_fit_names_the_cause_and_keeps_the_old_model(params, rows, message):
    model = EIOLGFMM().fit(X, "aabb")
    with pytest.raises(InputError, match=message):
        model.set_params(**params).fit(rows, "ab")
    assert (model.nominal_, model.predict(X)) == ([0], list("aabb"))


def test_a_word_in_a_query_where_a_number_was_learned():
    with pytest.raises(InputError, match="row 1, column 2: 'red' is text"):
        EIOLGFMM().fit(X, "aabb").predict([X[0], ["red", 0, "red"]])


@pytest.mark.needs("pandas", "sklearn")
def test_a_data_frame_with_words_in_cross_validation():
    import pandas
    from sklearn.model_selection import cross_val_score

    frame = pandas.DataFrame(X * 2, columns=["colour", "cm", "code"])
    frame["colour"], y = frame["colour"].astype("category"), list("aabb") * 2
    model = EIOLGFMM(nominal="code")
    assert cross_val_score(model, frame, y, cv=2).tolist() == [1, 1]
    assert str(model.fit(frame, y).rules()[0]).startswith("if colour is red (4) and cm")


@pytest.mark.parametrize("kind", [EIOLGFMM, Preprocessor])
def test_numerals_in_a_table_of_nothing_but_text_must_be_listed(kind):
    rows = [["R", "1"], ["G", "2.5"], ["G", None]]
    with pytest.raises(InputError, match=r"column 1: .*numbers .* written as text"):
        kind().fit(rows, "abb")
    assert kind(nominal=1).fit(rows, "abb").n_features_in_ == 2


def test_numerals_beside_numbers_are_categories():
    assert EIOLGFMM().fit([[0, "1"], [1, "2"]], "ab").nominal_ == [1]


@pytest.mark.parametrize("nominal", [2, [False, False, True], range(2, 3)])
def test_a_validation_passes_on_the_categories_in_any_form(nominal):
    rows = [["R", 0, code] for code in (1, 3, 2)]
    splits = [([0, 1, 2], [0, 1, 2])]
    runs = (
        validate(EIOLGFMM(theta=1), rows, "aaa", splits, nominal=n)
        for n in (nominal, ())
    )
    assert [run.folds[0].size for run in runs] == [3, 1]


@pytest.mark.needs("pandas", "sklearn")
def test_a_frames_names_and_types_reach_a_trace_and_words_pass_the_wrapper():
    import pandas

    from reference.estimators.scikit import ScikitClassifier

    frame = pandas.DataFrame(X, columns=["colour", "cm", "code"])
    assert "tally of code" in str(trace(EIOLGFMM(nominal="code"), frame, "aabb"))
    typed = frame.astype({"code": "category"})
    assert EIOLGFMM().fit(typed, "aabb").nominal_ == [0, 2]
    assert "tally of code" in str(trace(EIOLGFMM(), typed, "aabb"))
    for rows in X, frame:
        wrapper = ScikitClassifier(EIOLGFMM()).fit(rows, list("aabb"))
        assert wrapper.model_.nominal_ == [0]
        assert wrapper.predict_proba(rows).argmax(axis=1).tolist() == [0, 0, 1, 1]
