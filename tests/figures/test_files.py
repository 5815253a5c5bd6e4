import os
import subprocess
import sys
from pathlib import Path

import pytest

from reference.cli import main
from tests.experiments.test_gamma import with_tiny_sets

ROOT = Path(__file__).parents[2]
ROWS = "x,y,kind\n1,1,a\n2,2,a\n4,4,b\n5,5,b\n"
needs_plot = pytest.mark.needs("matplotlib")


@pytest.fixture(params=["predict", "compare"])
def command(request, write):
    if request.param == "compare":
        return ["compare", str(write("set,A,B\none,1,2\ntwo,1,3\n", "first.svg"))]
    files = write(ROWS, "first.svg"), write(ROWS, "last.svg")
    return ["predict", *map(str, files), "--model", "lm-tau9", "--explain"]


def python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


@needs_plot
@pytest.mark.parametrize(
    ("name", "start"), [("p.PNG", b"\x89PNG"), ("p.svg", b"<?xml"), ("p.pdf", b"%PDF")]
)
def test_the_suffix_sets_the_format_and_the_output_is_unchanged(
    command, tmp_path, capsys, name, start
):
    main(command)
    without = capsys.readouterr()
    assert main([*command, "--plot", str(tmp_path / name)]) == 0
    assert capsys.readouterr() == without
    assert (tmp_path / name).read_bytes().startswith(start)


@needs_plot
def test_another_process_with_other_settings_gives_the_same_bytes(write, tmp_path):
    rows = str(write(ROWS))
    command = ["predict", rows, rows, "--model", "fmnn", "--plot"]
    script = f"""if True:
        import sys, matplotlib
        from reference.cli import main
        for kind in "png", "svg", "pdf":
            main({command} + [sys.argv[1] + kind])
        assert matplotlib.rcParams["font.size"] == 30
        assert "matplotlib.pyplot" not in sys.modules
    """
    other = {
        "MATPLOTLIBRC": str(write("font.size: 30\naxes.grid: True\n", "matplotlibrc")),
        "PYTHONHASHSEED": "1",
        "SOURCE_DATE_EPOCH": "0",
    }
    run = python("-c", script, tmp_path / "there.", **other)
    assert run.returncode == 0, run.stderr
    for kind in "png", "svg", "pdf":
        here, there = tmp_path / f"here.{kind}", tmp_path / f"there.{kind}"
        main([*command, str(here)])
        assert here.read_bytes() == there.read_bytes()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("p.jpg", "takes a .png, .svg or .pdf file"),
        ("png", "takes a .png, .svg or .pdf file"),
        pytest.param("absent/p.png", "cannot write", marks=needs_plot),
        pytest.param("folder.png", "cannot write", marks=needs_plot),
        ("first.svg", "would overwrite the input"),
        ("link.png", "would overwrite the input"),
    ],
)
def test_a_bad_file_is_refused_before_any_work(command, tmp_path, capsys, name, cause):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "link.png").symlink_to(command[2 if "predict" in command else 1])
    before = {path: path.read_bytes() for path in tmp_path.glob("*.svg")}
    assert main([*command, "--plot", str(tmp_path / name)]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert {path: path.read_bytes() for path in before} == before


@needs_plot
def test_a_failed_command_leaves_no_file_and_spoils_none(command, tmp_path, write):
    old, new = write("kept", "old.png"), tmp_path / "new.png"
    for path in old, new:
        assert main([*command, "--drop", "absent", "--plot", str(path)]) == 2
    assert (old.read_text(), new.exists()) == ("kept", False)


def test_without_matplotlib_the_extra_is_named(command, tmp_path):
    # -S leaves site-packages off the path.
    run = python("-S", "-m", "reference", *command, "--plot", tmp_path / "p.png")
    assert (run.returncode, run.stdout) == (2, "")
    assert "the 'plot' extra is needed for --plot" in run.stderr


@needs_plot
@pytest.mark.parametrize(("name", "warnings"), [("p.png", 1), ("p.svg", 0)])
def test_letters_that_the_font_lacks(write, tmp_path, capsys, name, warnings):
    rows = str(write("x,kind\n1,猫\n2,犬\n"))
    main(["predict", rows, rows, "--model", "gamma", "--plot", str(tmp_path / name)])
    assert capsys.readouterr().err.count("font") == warnings


@needs_plot
@pytest.mark.data
@pytest.mark.parametrize(
    ("paper", "files"),
    [
        (["lernmatrix"], ["ranks", "table-3"]),
        (["gamma"], ["accuracy", "retention"]),
        (["ranked", "--datasets", "hepatitis"], ["accuracy"]),
        (
            ["fuzzy-min-max", "--datasets", "iris", "--experiments", "theta"],
            ["theta-iris-boxes", "theta-iris-errors", "theta-ranks"],
        ),
    ],
    ids=lambda words: words[0],
)
def test_reproduce_draws_each_papers_figures_in_a_new_folder(tmp_path, paper, files):
    folder = tmp_path / "new" / "figures"
    data = ["--data", str(with_tiny_sets(tmp_path))] if paper == ["gamma"] else []
    assert main(["reproduce", *paper, *data, "--plot", str(folder)]) == 0
    assert sorted(path.stem for path in folder.iterdir()) == files
    assert {path.read_bytes()[:4] for path in folder.iterdir()} == {b"\x89PNG"}


@needs_plot
def test_reproduce_refuses_a_file_for_its_folder_before_any_work(tmp_path, capsys):
    assert main(["reproduce", "gamma", "--plot", str(tmp_path / "figure.png")]) == 2
    assert "--plot takes a folder here" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
