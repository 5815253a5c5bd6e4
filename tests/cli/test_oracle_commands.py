"""`check` and `vectors` on the command line."""

import json
import os
import re
import select
import shlex
import sys
import time
from pathlib import Path

import pytest

from reference.oracle import check, read_vectors
from reference.oracle.candidates import Fault
from reference.oracle.contracts import CONTRACTS
from reference.oracle.programs import program
from tests.cli.test_tour import bare_python

SAVED = Path(__file__).parent.parent / "oracle" / "vectors_version_1.json"
RIGHT = """
from reference.estimators import LernmatrixTau9
def classify(case):
    print("a word for the author")
    params = {"decimals": "learned"} | case["params"]
    model = LernmatrixTau9(**params).fit(case["X"], case["y"])
    return model.predict(case["queries"])
"""


def python(code):
    return shlex.join([sys.executable, "-c", code])


def test_check_alone_lists_the_contracts_and_a_name_describes_one(run):
    listed = run("check")
    assert listed.status == 0
    assert [line.split()[0] for line in listed.out.splitlines()[:-2]] == list(CONTRACTS)
    assert "Allowed: any minimiser" in run("check", "CPL-minimum").words


def test_a_function_in_a_file_or_a_module_may_print(run, write, monkeypatch):
    path = write(RIGHT, "mine.py")
    monkeypatch.chdir(path.parent)
    for target in (
        f"{path}:classify",
        "mine:classify",
        "reference.estimators:LernmatrixTau9",
    ):
        result = run("check", "lm-tau9", "--python", target, "--examples", 0, "--json")
        assert (result.status, json.loads(result.out)["passed"]) == (0, True)


def test_a_failure_has_status_1_and_its_replay_fails_alike(run):
    command = python("while input(): print([1], flush=True)")
    first = run("check", "lm-tau9", "--command", command)
    again = run(*shlex.split(first.out.splitlines()[-1])[3:])
    assert first.status == again.status == 1
    assert "FAILED (wrong)" in first.out
    assert first.out.split("\n\n")[1:] == again.out.split("\n\n")[1:]


def test_a_large_failure_replays_from_a_file(run, write, tmp_path):
    short = "def short(c): return classify(c | {k: c[k][:16] for k in 'Xy'})"
    checking = (
        "check",
        "lm-tau9",
        "--python",
        f"{write(RIGHT + short, 'mine.py')}:short",
    )
    first = run(*checking, "--examples", 1, "--save", tmp_path / "case.json")
    assert "You pass with 16 rows" in first.words
    assert first.out.endswith(f"--case {tmp_path / 'case.json'}\n")
    assert run(*shlex.split(first.out.splitlines()[-1])[3:]).status == 1
    assert run(*checking, "--examples", 1, "--no-large").status == 0


def test_a_programs_leak_is_saved_and_replayed_as_a_sequence(run, write, tmp_path):
    code = (
        "import json, sys\nfrom operator import ne\ncount = 0\n"
        "for case in map(json.loads, sys.stdin):\n"
        "    x, y = case['x'][::-1], case['y'][::-1]\n"
        "    count = (count == 5) + sum(map(ne, x, y)) + len(y) - len(x)\n"
        "    print(int(count <= case['theta']), flush=True)"
    )
    saved, checking = tmp_path / "cases.json", ["check", "gamma-g", "--command"]
    first = run(
        *checking, f"{sys.executable} {write(code, 'leak.py')}", "--save", saved
    )
    assert "keeps something from an earlier one" in first.words
    assert len(json.loads(saved.read_text())) == 2
    assert run(*shlex.split(first.out.splitlines()[-1])[3:]).status == 1


def test_the_starter_runs_both_ways_once_its_answer_is_written(run, write):
    source = run("check", "gamma-g", "--starter").out
    assert "1. Lay `x` under the end of `y`" in source
    body = "return int(len(y) - sum(map(int.__eq__, x[::-1], y[::-1])) <= theta)"
    path = write(re.sub("raise NotImplementedError.*", body, source), "mine.py")
    for way in (
        ("--python", f"{path}:answer"),
        ("--command", f"{sys.executable} {path}"),
    ):
        result = run("check", "gamma-g", *way, "--examples", 0, "--keep-going")
        assert (result.status, "kept < in place of ≤" in result.words) == (0, True)


def test_a_file_of_rows_makes_the_cases(run, write):
    path = write("kind,size\n" + "".join(f"{'ab'[i % 2]},{i}\n" for i in range(9)))
    target = "reference.estimators:LernmatrixTau9"
    result = run(
        *["check", "lm-tau9", "--python", target, "--set", "decimals=1"],
        *["--data", path, "--target", "kind"],
    )
    assert 'The whole set had {"decimals": 1}.' in result.out
    assert (result.status, "The labels are 1 for a, 2 for b." in result.out) == (
        0,
        True,
    )


def test_the_large_cases_need_no_extra(write):
    code = "from reference.gamma.operators import gamma_g\nf = lambda c: gamma_g(**c)"
    result = bare_python("check", "gamma-g", "--python", f"{write(code, 'g.py')}:f")
    assert (result.returncode, " large)" in result.stdout) == (0, True)


def test_the_same_seed_gives_the_same_report_in_every_process(write):
    # It passes the fixed cases, so the report comes from generating and shrinking.
    wrong = RIGHT + "def late(case): return classify(case)[:3]"
    target = f"{write(wrong, 'mine.py')}:late"
    path = os.pathsep.join(sys.path)
    first, second = (
        bare_python(
            *["check", "lm-tau9", "--python", target, "--seed", "3"],
            PYTHONHASHSEED=seed,
            PYTHONPATH=path,
        )
        for seed in "12"
    )
    assert "FAILED (wrong shape)" in first.stdout
    assert first.stdout == second.stdout


@pytest.mark.parametrize(
    ("code", "kind", "detail"),
    [
        ("raise SystemExit('no memory')", "crashed", "status 1 .* no memory"),
        ("print('Welcome!')", "wrong shape", "'Welcome!' is not JSON"),
        ("while True: print('[' * 99, end='')", "flooded", "ran past"),
        ("while True: print('y')", "wrong shape", "not JSON"),
        ("import sys\nwhile True: sys.stderr.write('y' * 99)", "hung", "No answer"),
        ("input(); input()", "hung", "flushed"),
    ],
)
def test_a_program_that_misbehaves_gets_a_report(run, code, kind, detail):
    timeout = 0.5 if kind == "hung" else 30
    result = run("check", "lm-tau9", "--command", python(code), "--timeout", timeout)
    assert result.status == 1
    assert f"FAILED ({kind})" in result.out
    assert re.search(detail, result.words)
    assert len(result.out) < 3000


@pytest.mark.parametrize(
    ("body", "kind"),
    [("1 / 0", "crashed"), ("os._exit(3)", "crashed"), ("time.sleep(600)", "hung")],
)
def test_a_function_that_misbehaves_gets_a_report(run, write, body, kind):
    path = write(f"import os, time\ndef f(case): {body}", "mine.py")
    timeout = 1 if kind == "hung" else 30
    result = run("check", "lm-tau9", "--python", f"{path}:f", "--timeout", timeout)
    assert (result.status, result.out.splitlines()[0]) == (
        1,
        f"lm-tau9: FAILED ({kind})",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs named pipes, and /proc")
@pytest.mark.parametrize("ending", ["print('oops', flush=True)", "os.kill(oracle, 15)"])
def test_no_process_is_left_behind(tmp_path, ending):
    # The pipe stays open for as long as the program or its child lives.
    os.mkfifo(pipe := tmp_path / "alive")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    code = (
        f"import os, time; os.write(os.open({str(pipe)!r}, os.O_WRONLY), b'!')\n"
        "input(); oracle = os.getppid()\n"
        f"if os.fork() == 0: os.setpgid(0, 0); {ending}\n"
        "time.sleep(60)"
    )
    result = bare_python("check", "lm-tau9", "--command", python(code))
    assert (result.returncode in (1, 128 + 15), result.stderr) == (True, "")
    assert os.read(reader, 1) == b"!"
    assert select.select([reader], [], [], 30)[0] == [reader]
    assert os.read(reader, 1) == b""
    os.close(reader)


def test_a_surplus_line_is_not_taken_for_the_next_answer(tmp_path):
    # The spaces overfill the pipe, so the file appears only once both lines are read.
    read = tmp_path / "read"
    code = (
        "input(); print('[1]\\n[1]', end='\\n' + ' ' * 500_000, flush=True)\n"
        f"open({str(read)!r}, 'w').close(); input()"
    )
    with program([sys.executable, "-c", code], timeout=30) as candidate:
        assert candidate.ask({}, False) == [1]
        while not read.exists():
            time.sleep(0.01)
        with pytest.raises(Fault, match="more lines than it was given cases"):
            candidate.ask({}, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lm-tau9", "--command", "no-such-program"], "cannot start 'no-such-program'"),
        (["lm-tau9", "--command", " "], "error: the command is empty"),
        (["lm-tau9", "--command", "'"], "cannot be split"),
        (["lm-tau9", "--python", "json"], "MODULE:NAME"),
        (["lm-tau9", "--python", "nowhere:f"], "nowhere raised ModuleNotFoundError"),
        (["lm-tau9", "--python", "json:f"], "defines no 'f'"),
        (["lm-tau9", "--python", "json:dumps", "--case", "{"], "--case is not JSON"),
        (["enn", "--python", "json:dumps", "--vectors", SAVED], "not of enn"),
        (["--python", "json:dumps"], "name a contract"),
    ],
)
def test_bad_input_has_status_2(run, arguments, message):
    result = run("check", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize("name", CONTRACTS)
def test_vectors_name_their_mistakes_and_read_back(run, write, name):
    text = run("vectors", name).out
    document = json.loads(text)
    assert (document["format_version"], document["contract"]) == (2, name)
    assert all(v["mistake"] and v["item"] and v["allowed"] for v in document["cases"])
    assert read_vectors(write(text), name) == [a.case for a in CONTRACTS[name].fixed]


def test_vectors_list_every_answer_that_a_tie_allows(run):
    cases = json.loads(run("vectors", "lm-tau9").out)["cases"]
    (tie,) = [vector for vector in cases if "tie rule" in vector["mistake"]]
    assert tie["case"]["X"] == [[0], [2], [4], [6]]
    assert (tie["case"]["y"], tie["case"]["queries"]) == ([1, 2, 4, 3], [[1], [5]])
    assert tie["allowed"] == [[1, 4], [1, 3], [2, 4], [2, 3]]
    assert (
        json.loads(run("vectors", "cpl-minimum").out)["cases"][0]["minimum"] == 21 / 8
    )


def test_vectors_can_hold_the_generated_cases_that_check_puts(run, write):
    text = run("vectors", "gamma-g", "--examples", 9, "--large", "--seed", 2).out
    put, solve = [], CONTRACTS["gamma-g"].solve
    check("gamma-g", lambda case: put.append(case) or solve(case), examples=9, seed=2)
    assert json.loads(text)["format_version"] == 2
    saved = read_vectors(write(text), "gamma-g")
    assert set(map(json.dumps, saved)) == set(map(json.dumps, put))


def test_vectors_say_when_their_answers_are_not_all_listed(run):
    arguments = "gfmm-online", "--examples", 5, "--also", "predict"
    cases = json.loads(run("vectors", *arguments).out)["cases"]
    assert {("winners" in v, v["complete"]) for v in cases} == {
        (True, False),
        (False, True),
    }


@pytest.mark.parametrize("version", [1, 2])
def test_saved_vectors_still_open_whole_and_hold(run, version):
    path = SAVED.with_stem(f"vectors_version_{version}")
    saved = json.loads(path.read_bytes())["cases"]
    assert read_vectors(path, "lm-tau9") == [vector["case"] for vector in saved]
    for vector in saved:
        assert list(CONTRACTS["lm-tau9"].answers(vector["case"])) == vector["allowed"]
    target = "reference.estimators:LernmatrixTau9"
    result = run("check", "lm-tau9", "--python", target, "--vectors", path)
    assert f"passed {len(saved)} fixed and 0 generated" in result.words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format_version": 3}', "has format version 3"),
        ("[]", "not a file of vectors"),
    ],
)
def test_other_files_are_refused(run, write, text, message):
    result = run("check", "gbs", "--python", "json:dumps", "--vectors", write(text))
    assert (result.status, message in result.err) == (2, True)


@pytest.mark.parametrize("saved", ["mine.csv", "bad.py"])
def test_save_overwrites_no_input(run, write, saved):
    texts = {"mine.csv": "x,c\n1,a\n5,b\n", "bad.py": "def f(case):\n    return {}\n"}
    paths = {name: write(text, name) for name, text in texts.items()}
    given = "--python", f"{paths['bad.py']}:f", "--data", paths["mine.csv"]
    assert run("check", "lm-tau9", *given, "--save", paths[saved]).status == 2
    assert {name: path.read_text() for name, path in paths.items()} == texts
