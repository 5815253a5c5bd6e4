import json

LINE = "x,kind\n0,a\n1,a\n2,a\n7,b\n8,b\n9,b\n"


def test_unlabelled_rows_are_learned_and_never_tested(run, write):
    command = "evaluate", write(LINE + "3,\n6,?\n"), "--folds", 3, "--model"
    result = json.loads(run(*command, "gfmm-online", "--json").out)
    assert (result["tested"], list(result["classes"])) == (6, ["a", "b"])
    assert "learning from 2 unlabelled rows" in result["validation"]
    assert "--skip-unlabelled" in run(*command, "lm-tau9").err


def test_a_repeated_model_is_not_dropped_in_silence(run, write):
    models = "--model", "gamma", "--model", "lm-tau9"
    result = run("evaluate", write(LINE), "--folds", 2, *models)
    assert "--model takes one value, so lm-tau9 replaces gamma" in result.err


def test_a_target_of_many_classes_must_be_named_and_gets_a_short_table(run, write):
    path = write("x,price\n" + "".join(f"{k % 9},{k}.5\n" for k in range(300)))
    assert "300 different labels" in run("evaluate", path, "--model", "lm-tau9").err
    result = run("evaluate", path, "--model", "lm-tau9", "--target", "price")
    assert "the 20 largest of 300 classes" in result.out
    assert len(result.out) < 2500


def test_a_model_that_the_majority_class_beats_is_said_to_be(run, write):
    # Each a lies beside a b, and each b between two a's, so 1-NN finds no b at all.
    path = write("x,kind\n0,a\n1,b\n2.1,a\n20,a\n21,b\n22.1,a\n")
    result = run(
        "evaluate", path, "--model", "lm-tau9", "--validation", "leave-one-out"
    )
    assert "accuracy 0.0000" in result.words
    assert (
        "majority class 0.6667 accuracy of always answering it, which beats"
        in result.words
    )


def test_times_are_given_only_when_asked_for(run, write):
    command = "evaluate", write(LINE), "--model", "lm-tau9", "--folds", 3, "--json"
    plain, timed = (
        json.loads(run(*command, *more).out) for more in ([], ["--by-fold"])
    )
    assert [(fold["tested"], fold["size"]) for fold in plain["folds"]] == [(2, 4)] * 3
    assert ("seconds" in plain["folds"][0], "seconds" in timed["folds"][0]) == (
        False,
        True,
    )
    table = run(*command[:-1], "--by-fold", "--format", "csv").out.splitlines()
    assert [line.split(",")[0] for line in table] == ["fold", "1", "2", "3"]


def test_min_max_is_suggested_where_one_wide_feature_drowns_another(run, write):
    rows = (f"{k % 2},{1000 * k},{'ab'[k % 2]}\n" for k in range(10))
    command = (
        "evaluate",
        write("".join(rows)),
        "--model",
        "lm-tau9",
        "--validation",
        "leave-one-out",
    )
    raw, scaled = run(*command), run(*command, "--min-max")
    assert ("try --min-max" in raw.err, scaled.err) == (True, "")
    assert ("accuracy 0.0000" in raw.words, "accuracy 1.0000" in scaled.words) == (
        True,
        True,
    )
