"""Nothing that the paper numbers is missing from the code."""

from reference import index, ranked
from tests import items


def test_the_labels_are_the_full_list_of_the_papers_items():
    assert items.labelled_items("ranked") == (
        items.numbered("Definition", 2)
        | items.numbered("Lemma", 3)
        | items.numbered("Eq.", 31)
    )


def test_every_public_function_has_a_doctest():
    functions = list(items.public_functions(ranked))
    assert {ranked.exchange.minimise, ranked.shortcuts.minimise} <= set(functions)
    assert [f for f in functions if ">>> " not in f.__doc__] == []


def test_every_equation_says_that_it_is_reconstructed():
    unmarked = [
        entry.path
        for entry in index.entries("ranked")
        if any(item.kind == "Eq." for item in entry.items)
        and "Reconstructed" not in dict(entry.marks)
    ]
    assert unmarked == []


def test_every_erratum_is_shown_by_a_doctest():
    def is_erratum(paragraph):
        return paragraph.startswith("Erratum: ")

    assert list(items.paragraphs_without_doctest("ranked", is_erratum)) == []
