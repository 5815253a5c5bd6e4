"""Nothing that the paper numbers is missing from the code."""

from reference import index, lernmatrix
from tests import items


def test_the_labels_are_the_full_list_of_the_papers_items():
    assert items.labelled_items("lernmatrix") == (
        items.numbered("Definition", 8)
        | items.numbered("Lemma", 3)
        | items.numbered("Theorem", 2)
        | items.numbered("Example", 20)
        | items.numbered("Eq.", 67)
        | items.numbered("Table", 6)
        | items.numbered("Notation", 1)
        | items.numbered("Remark", 3)
        | items.numbered("Figure", 13)
    )


def test_every_public_function_has_a_doctest():
    functions = list(items.public_functions(lernmatrix))
    assert lernmatrix.original.recall in functions
    assert [f for f in functions if ">>> " not in f.__doc__] == []


def test_every_example_and_erratum_is_shown_by_a_doctest():
    def claims_numbers(paragraph):
        kinds = [item.kind for item in index.label(paragraph)[1]]
        return "Example" in kinds or paragraph.startswith("Erratum: ")

    assert list(items.paragraphs_without_doctest("lernmatrix", claims_numbers)) == []
