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


def test_a_target_of_many_classes_gets_a_remark_and_a_short_table(run, write):
    path = write("x,price\n" + "".join(f"{k % 9},{k}.5\n" for k in range(300)))
    result = run("evaluate", path, "--model", "lm-tau9")
    assert "300 labels in 300 rows" in result.err.splitlines()[0]
    assert "the 20 largest of 300 classes" in result.out
    assert len(result.out) < 2000
