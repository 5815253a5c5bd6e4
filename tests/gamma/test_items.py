"""Nothing that the paper numbers is missing from the code."""

from reference import gamma, index
from tests import items


def test_the_labels_are_the_full_list_of_the_papers_items():
    assert items.labelled_items("gamma") == (
        items.numbered("Eq.", 9)
        | items.numbered("Figure", 2)
        | items.numbered("Table", 5)
    )


def test_every_public_function_has_a_doctest():
    functions = list(items.public_functions(gamma))
    assert gamma.operators.gamma_g in functions
    assert [f for f in functions if ">>> " not in f.__doc__] == []


def test_every_equation_says_that_it_is_reconstructed():
    by_item = index.by_item(index.entries("gamma"))
    for item in items.numbered("Eq.", 9):
        for entry in by_item[item]:
            assert "Reconstructed" in dict(entry.marks), item
