"""A user's labels and names are printed as harmless lines."""

import pytest

ODD = '"b\n\x1b[2J"'
DATA = f"x,y,kind\n0,0,a\n1,1,a\n2,0,a\n7,8,{ODD}\n8,8,{ODD}\n9,9,{ODD}\n"


@pytest.mark.parametrize(
    "command",
    [
        "evaluate FILE --model lm-tau9 --folds 2",
        "predict FILE FILE --model gamma --explain",
        "predict FILE FILE --model gfmm-online --explain",
        "trace FILE --model lm-tau9",
        "trace FILE --method enn --set dissimilarity=gbs",
    ],
)
def test_a_label_cannot_break_a_line_or_command_the_terminal(run, write, command):
    result = run(*(write(DATA) if w == "FILE" else w for w in command.split()))
    assert result.status == 0
    assert "\x1b" not in result.out + result.err
    assert not any(line.startswith("\\x1b") for line in result.out.splitlines())


def test_predict_gives_one_line_for_each_row(run, write):
    result = run("predict", write(DATA), write(DATA), "--model", "lm-tau9")
    assert result.out.splitlines() == ["a"] * 3 + ["b\\n\\x1b[2J"] * 3
