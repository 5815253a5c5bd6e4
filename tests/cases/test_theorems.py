"""Each lemma and theorem on all of its small cases, and without each hypothesis."""

import pytest

from reference import index
from reference.cases import check_all, lernmatrix, rankings, recalls
from reference.cases.theorems import THEOREMS
from reference.lernmatrix import theorems

BY_NAME = {theorem.statement.__name__: theorem for theorem in THEOREMS}


def test_every_lemma_and_theorem_of_the_papers_has_its_cases():
    stated = {
        entry.path
        for paper in index.PAPERS
        for entry in index.entries(paper)
        if {"Lemma", "Theorem"} & {item.kind for item in entry.items}
    }
    assert stated == {theorem.path for theorem in THEOREMS}


def test_the_cases_are_as_many_as_counting_says():
    # With n bits there are 2^n patterns. m are stored, one is shown, and α is 1 of m.
    count = sum(2 ** (n * (m + 1)) * m for n in (1, 2, 3) for m in (1, 2, 3))
    assert len({repr(case) for case in recalls()}) == count == 13_376 + 980
    assert len({repr(case) for case in rankings()}) == 3**2 + 3**3 + 9**2 + 9**3
    # Three patterns can be divided among rows in five ways: the Bell number.
    shared = lernmatrix.with_every_output([{"x": [[0], [1], [0]]}])
    assert len({repr(case["y"]) for case in shared}) == 5


@pytest.mark.parametrize(
    ("name", "hypothesis", "x", "x_omega"),
    [
        # Two zeros in one row make its entry -2, where the lemma has -1.
        ("sums_count_shared_ones", "distinct_outputs", [[0], [0]], [1]),
        # A matrix of one row always outputs it, though neither pattern shares more.
        ("most_shared_ones_wins", "distinct_outputs", [[0], [0]], [0]),
        ("subtractive_recall_as_printed", "distinct_outputs", [[1], [1]], [0]),
        # 1 is below no stored pattern, and yet the two rows tie.
        ("subtractive_recall_as_printed", "subtractive", [[0], [0]], [1]),
        ("subtractive_recall_as_printed", "unseen", [[0], [1]], [0]),
    ],
)
def test_the_smallest_counterexample(name, hypothesis, x, x_omega):
    found = BY_NAME[name].check([hypothesis]).counterexample
    assert (found["x"], found["x_omega"]) == (x, x_omega)


def test_theorem_2_holds_without_its_hypothesis():
    theorem = BY_NAME["removes_subtractive_alteration"]
    assert list(theorem.hypotheses()) == ["subtractive"]
    finding = theorem.check(["subtractive"])
    assert (finding.met, finding.counterexample) == (4 + 16 + 64 + 256 + 1024, None)
    # Each position of a pair with ≤ is 00, 01 or 11, and 2^n of those pairs are equal.
    assert theorem.check().met == sum(3**n - 2**n for n in range(1, 6))


def test_a_conjecture_of_ones_own_fails_on_its_smallest_case():
    def always_recalls_a_stored_pattern(x, x_omega, alpha):
        return x_omega != x[alpha] or theorems.outputs(x, x_omega, alpha)

    found = check_all(always_recalls_a_stored_pattern, recalls()).counterexample
    assert found == {"x": [[0], [0]], "x_omega": [0], "alpha": 0}
