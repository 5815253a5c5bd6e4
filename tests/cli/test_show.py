"""Reading a paper with `show`."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.test_package import ROOT


def test_the_index(run):
    words = run("show", "lernmatrix").words
    assert "Definition 8 lernmatrix.transform.tau9" in words
    assert words.index("Eq. (9) ") < words.index("Eq. (10) ")


@pytest.mark.parametrize(
    ("item", "names"),
    [
        *[
            (spelling, ["product", "recall"])
            for spelling in ["Eq. (14)", "eq 14", "eq14", "14", "(14)", "Equation 14"]
        ],
        ("Example 18", ["most_shared_ones_wins"]),
        ("example-8", ["recall"]),
        ("def 5", ["less_or_equal"]),
        ("4", ["sensitivity"]),
        ("figure 7", ["confusion_matrix"]),
        ("remark 2", ["order_is_inclusion"]),
        ("theorem 1", ["subtractive_recall_as_printed", "subtractive_recall"]),
        ("gamma9", ["gamma9"]),
        ("original.learn", ["learn"]),
    ],
)
def test_an_item_by_any_usual_spelling(run, item, names):
    found = json.loads(run("show", "lernmatrix", *item.split(), "--json").out)
    assert [entry["name"] for entry in found] == names


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("simpson eq 3", ["fits_on_average"]),
        ("gabrys-bargiela eq 3", ["ramp", "membership"]),
        ("mohammed-lim worked example", ["fits_on_average", "efmnn", "case"]),
        ("fuzzy-min-max eq 4", ["fits"]),  # and not the (4) of any article
        ("fuzzy-min-max later_first", ["later_first"]),  # which has no label
    ],
)
def test_the_fuzzy_paper_and_its_articles_each_have_their_own_items(run, words, names):
    found = json.loads(run("show", *words.split(), "--json").out)
    assert [entry["name"] for entry in found] == names


def test_a_decision_under_an_articles_label_is_listed_with_the_paper_too(run):
    for paper in "mohammed-lim", "fuzzy-min-max":
        assert "leaves two situations open" in run("show", paper, "decisions").words


def test_an_item_has_its_statement_example_and_code(run):
    out = run("show", "lernmatrix", "Definition 8").out
    assert out.index("Definition 8") < out.index(">>> tau9(1)") < out.index("def tau9(")


def shown(run, *words):
    """The names of the functions that `show` prints in full, in order."""
    return re.findall(r"^── \S*\.(\w+), line", run("show", *words).out, re.MULTILINE)


def test_a_section_is_printed_with_its_code_in_the_papers_order(run):
    names = shown(run, "lernmatrix", "section", "2.4")
    # Definitions 1 and 4, Lemma 2, Theorem 1, and then the proofs.
    order = ["is_steinbuch", "equal", "sums_count_shared_ones", "subtractive_recall"]
    order.append("lemma_2_steps")
    assert [name for name in names if name in order] == order
    assert "tau9" not in names
    assert "def is_steinbuch(" in run("show", "lernmatrix", "section", "2").out


def test_a_function_is_left_out_of_a_section_if_it_names_another(run):
    assert {"renn", "enn"} & set(shown(run, "gamma", "section II-A")) == {"renn"}


def test_a_module_is_printed_whole(run):
    names = shown(run, "lernmatrix", "lernmatrix.order")
    assert names[:3] == ["order", "equal", "less_or_equal"]


@pytest.mark.parametrize(
    ("paper", "words", "name"),
    [
        ("fuzzy-min-max", "shortest distance", "shortest"),
        ("fuzzy-min-max", "mid-max", "mid_max"),
        ("fuzzy-min-max", "agglo-sm", "learn_sm"),
        ("fuzzy-min-max", "contraction", "contract"),
        ("fuzzy-min-max", "Adaptive", "learn_adaptive"),
        ("gamma", "All-KNN", "all_knn"),
        ("lernmatrix", "lm-tau9", "learn"),
    ],
)
def test_the_papers_own_words_are_found(run, paper, words, name):
    assert shown(run, paper, words)[0] == name


def test_a_word_that_is_everywhere_gives_a_list(run):
    out = run("show", "fuzzy-min-max", "box").out
    assert "To see one in full" in out
    assert "def " not in out


def test_a_misspelled_word_gets_a_suggestion(run):
    assert "did you mean 'contraction'" in run("show", "simpson", "contracton").err


def test_the_index_lists_each_named_algorithm(run):
    for paper, names in [
        ("gamma", "ENN GGE RNGE MSEditB RENN All-KNN CNN SNN GCNN GBS ALVOT"),
        (
            "fuzzy-min-max",
            "AGGLO-SM AGGLO-2 FMNN EFMNN KNEFMNN Online Adaptive Pruning",
        ),
    ]:
        listed = {
            line.partition(" ")[0] for line in run("show", paper).out.splitlines()
        }
        assert set(names.split()) <= listed


def test_the_list_of_examples_has_the_papers_twenty_in_order(run):
    out = run("show", "lernmatrix", "examples").out
    assert re.findall(r"^ +Example (\d+)[:,]", out, re.MULTILINE) == [
        str(n) for n in range(1, 21)
    ]
    assert "these are ours" in run("show", "gamma", "examples").out


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_long_text_goes_through_the_pager_on_a_terminal(tmp_path):
    import pty

    def paged(*item):
        (file := tmp_path / "paged").write_text("")
        _, terminal = pty.openpty()
        pager = {
            "MANPAGER": f"cat > {file}",
            "LINES": "40",
            "PYTHONIOENCODING": "utf-8",
        }
        command = [sys.executable, "-m", "reference", "show", "lernmatrix", *item]
        streams = {"stdin": terminal, "stdout": terminal}
        subprocess.run(command, cwd=ROOT, env=os.environ | pager, timeout=60, **streams)
        return file.read_text("utf-8")

    assert "def tau9(" in paged("section", "3")
    assert paged("definition", "8") == ""


def test_the_errata_and_the_decisions_are_kept_apart(run):
    errata, decisions = (
        run("show", "lernmatrix", w).words for w in ("errata", "decisions")
    )
    assert "Example 18 (could mislead)" in errata
    assert "Example 18" not in decisions
    assert "omits a hypothesis" not in errata
    assert "omits a hypothesis" in run("show", "lernmatrix", "caveats").words
    assert "no errata" in run("show", "fuzzy-min-max", "errata").out
    assert "one power of ten" in decisions


def test_an_unknown_item(run):
    result = run("show", "lernmatrix", "eq", "68")
    assert (result.status, result.out) == (2, "")
    assert "no item 'eq 68'" in result.err
