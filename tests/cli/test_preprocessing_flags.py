"""Categories, missing values and unlabelled rows on the command line."""

import json
import re

import pytest

MIXED = "dose,colour,kind\n1,red,a\n,red,a\n9,blue,b\n8,,b\n9,blue,b\n"
TAU_9 = ["--model", "lm-tau9"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--impute"], "column 'colour': .* is text.*--one-hot"),
        (["--one-hot"], "line [35], column '(dose|colour)': .* missing.*--impute"),
        (["--one-hot", "--drop", "dose"], "line 5, column 'colour': .*--impute"),
        (["--one-hot", "--max-categories", 1], "limit is 1.*--max-categories"),
    ],
)
def test_the_error_names_the_column_and_the_flag(run, write, flags, message):
    result = run("evaluate", write(MIXED), *TAU_9, *flags)
    assert result.status == 2
    assert re.search(message, result.err)


def test_the_fill_is_learned_from_the_learning_file_alone(run, write):
    # The learning mean is 4. With the test's 1000 it would be nearest to c.
    learning = write("x,kind\n0,a\n3,b\n9,c\n")
    testing = write("x,id\n?,p\n1000,q\n", "test.csv")
    assert run("predict", learning, testing, *TAU_9, "--impute").words == "b c"


def test_the_fill_is_learned_afresh_in_each_fold(run, write):
    # With the 8 left out, the fill is 1, so the 2 is nearest to it and it is taken for
    # b. A fill from all the rows would be 3, and give it its own class.
    path = write("x,kind\n0,a\n2,b\n8,c\n?,c\n")
    flags = ["--impute", "--validation", "leave-one-out", "--json"]
    classes = json.loads(run("evaluate", path, *TAU_9, *flags).out)["classes"]
    assert classes["c"]["answers"] == {"a": 0, "b": 2, "c": 0}


def test_a_test_file_keeps_the_kinds_and_names_of_the_learning_file(run, write):
    learning = write("doors,km,c\n2,1,a\n4,1,b\n5more,1,c\n")
    testing = write("KM,Doors\n1,4\n1,2\n", "test.csv")
    flags = ["--nominal", "doors", "--one-hot"]
    assert run("predict", learning, testing, *TAU_9, *flags).words == "b a"


def test_declared_numerals_are_numbers_with_a_remark_or_else_categories(run, write):
    head = "@relation t\n@attribute n {1,2,3,9}\n@attribute c {a,b}\n@data\n"
    learning, testing = write(head + "1,a\n2,a\n9,b\n"), write("3\n", "test.csv")
    as_numbers = run("predict", learning, testing, *TAU_9)
    assert (as_numbers.words, "declared nominal" in as_numbers.err) == ("a", True)
    # An unknown category is equally far from all, and (65) gives 1 to both classes.
    as_categories = run("predict", learning, testing, *TAU_9, "--one-hot", "--explain")
    assert "a, in a tie with b" in as_categories.out


def test_select_compares_prepared_rows_and_writes_the_users_own(run, write):
    flags = ["--method", "enn", "--set", "k=1", "--impute", "--one-hot"]
    # Filled with the mode, the last four rows are equal, and the lone a is outvoted.
    kept = "x,colour,kind\n1,red,a\n1,red,a\n9,blue,b\n9,,b\n9,blue,b\n"
    assert run("select", write(kept + "9,blue,a\n"), *flags).out == kept


def test_rows_without_a_label_are_left_out_only_on_request(run, write):
    path = write("Survey\nx,y,c\n1,1,a\n2,1,a\n3,1,\n8,1,b\n9,1,b\n")
    refused = run("evaluate", path, *TAU_9, "--folds", 2)
    assert re.search("line 5: the label is missing.*--skip-unlabelled", refused.err)
    result = run("evaluate", path, *TAU_9, "--folds", 2, "--skip-unlabelled")
    assert result.out.startswith("4 rows, 2 features, 2 classes in 'c'")
    assert "left out 1 rows that have no label" in result.err
    assert "left out line 1, as a title" in result.err


def test_compare_says_what_it_left_out(run, write):
    result = run("compare", write("set,A,B\np,1,2\nq,3,4\nMean,2,3\n"))
    assert "2 data sets" in result.out
    assert "left out line 4" in result.err


def test_predict_names_what_the_learning_file_did_not_hold(run, write):
    learning = write("sex,class\nmale,1\nfemale,2\n")
    testing = write("sex,class\nFemale,3\nmale,1\n", "test.csv")
    err = run("predict", learning, testing, *TAU_9, "--one-hot").err
    assert "'sex' has ['Female'], not met in learning" in err
    assert "'class' has ['3'], not met in learning" in err


def test_a_column_of_notes_is_not_taken_for_the_class_in_silence(run, write):
    def predict(last):
        path = write(f"a,kind,notes\n1,0,\n2,1,\n9,1,{last}\n")
        return run("predict", path, path, "--model", "gfmm-online")

    assert "'notes' has only one label in 3 rows" in predict("recheck").err
    assert (predict("").status, "--target" in predict("").err) == (2, True)
