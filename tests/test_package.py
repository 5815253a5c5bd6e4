"""What holds for the package as a whole."""

import importlib
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from reference import index

ROOT = Path(__file__).parent.parent
NEED_AN_EXTRA = {"site", "figures", "scikit.py", "strategies.py", "panels.py"}


def test_everything_imports_with_the_standard_library_alone():
    modules = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for path in (ROOT / "reference").rglob("*.py")
        if not NEED_AN_EXTRA & set(path.relative_to(ROOT).parts)
    ]
    # -S leaves site-packages off the path.
    code = f"import {', '.join(modules)}; print('imported')"
    run = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("imported\n", "")


@pytest.mark.parametrize(
    ("paragraph", "items"),
    [
        ("Eq. (14): text", ["Eq. (14)"]),
        ("Eqs. (10), (11): text", ["Eq. (10)", "Eq. (11)"]),
        ("Eqs. (1)-(3): text", ["Eq. (1)", "Eq. (2)", "Eq. (3)"]),
        ("Definition 5, Eq. (25): text", ["Definition 5", "Eq. (25)"]),
        ("Sections 2.4, 3: text", ["Section 2.4", "Section 3"]),
        ("Algorithm 1, Proposition 2: text", ["Algorithm 1", "Proposition 2"]),
        ("Corollaries 1, 2: text", ["Corollary 1", "Corollary 2"]),
        ("Section II-A: text", ["Section II-A"]),
        ("Section V (ENN): text", ["Section V", "ENN"]),
        ("Eqs. (1), (2) (LM(τ[9])): text", ["Eq. (1)", "Eq. (2)", "LM(τ[9])"]),
        ("Beyond the paper: text", ["Beyond the paper"]),
        ("Erratum: Example 5: text", []),
        ("Example: text", []),
        ("(14): text", []),
        ("Lemma 2", []),
    ],
)
def test_labels(paragraph, items):
    assert [str(item) for item in index.label(paragraph)[1]] == items


def test_an_entry_has_its_code_without_its_docstring_and_its_marks():
    (entry,) = index.by_item(index.entries("lernmatrix"))[index.Item("Example", "6")]
    assert entry.code == "def bipolar(x: int) -> int:\n    return 2 * x - 1"
    (entry,) = index.by_item(index.entries("lernmatrix"))[index.Item("Example", "18")]
    assert [mark for mark, _ in entry.marks] == ["Erratum"]


@pytest.mark.parametrize("paper", index.PAPERS)
def test_every_mark_ends_its_sentence_and_every_erratum_names_its_item(paper):
    marks = [marked for entry in index.entries(paper) for marked in entry.marks]
    assert [text for _, text in marks if not text.endswith(".")] == []
    items = index.by_item(index.entries(paper))
    for mark, text in marks:
        if mark == "Erratum":
            _, named = index.label(f"{index.erratum(text).place}:")
            assert all(item in items for item in named if item.kind != "Section")


@pytest.mark.parametrize("text", ["It is 1.", "Page 3 (minor). x", "Lemma 1 (odd). x"])
def test_an_erratum_without_its_item_or_its_gravity_is_refused(text):
    with pytest.raises(ValueError, match="an erratum opens with the paper's item"):
        index.erratum(text)


def test_items_sort_by_their_numbers_in_either_numerals():
    for numbers in ["2", "2.4", "10"], ["II", "II-A", "V", "IX", "X"]:
        items = [index.Item("Section", number) for number in numbers]
        keys = [item.sort_key() for item in items]
        assert all(a < b for a, b in pairwise(keys))


@pytest.mark.parametrize("paper", index.PAPERS)
def test_a_papers_package_gives_each_of_its_labelled_modules_a_place(paper):
    package = importlib.import_module(f"reference.{index.package_of(paper)}")
    for entry in index.entries(paper):
        name = entry.module.removeprefix(f"{package.__name__}.")
        if name != entry.module and any(i.kind != index.BEYOND for i in entry.items):
            assert f"`{name}`" in package.__doc__
