"""Nothing that the paper numbers is missing from the code."""

from reference import fuzzy_min_max, index
from reference.fuzzy_min_max import counterexamples, shortcuts
from reference.index import Item
from tests import items

TABLES = "I II III IV V VI VII VIII IX X XI XII".split()


def test_the_labels_are_the_full_list_of_the_papers_items():
    assert items.labelled_items("fuzzy-min-max") == (
        items.numbered("Eq.", 9)
        | {Item("Table", number) for number in TABLES}
        # Our copy neither has nor mentions Figures 1 to 3.
        | items.numbered("Figure", 7) - items.numbered("Figure", 3)
    )


def test_every_public_function_has_a_label_and_a_doctest():
    functions = list(items.public_functions(fuzzy_min_max))
    assert {fuzzy_min_max.overlap.contract, shortcuts.rings.tiers} <= set(functions)
    assert [f for f in functions if not items.is_transcribed(f)] == []


def test_every_case_of_contraction_and_every_erratum_is_shown_by_a_doctest():
    def claims_numbers(paragraph):
        return paragraph.startswith(("Erratum: ", "Case "))

    assert list(items.paragraphs_without_doctest("fuzzy-min-max", claims_numbers)) == []


def test_each_false_claims_is_followed_by_its_counterexample():
    paragraphs = counterexamples.__doc__.split("\n\n")
    following = [paragraphs[k + 1] for k, p in enumerate(paragraphs) if p[0] == '"']
    assert {p[:4] for p in following} == {">>> "}


def test_every_equation_that_our_copy_lacks_is_marked_as_reconstructed():
    by_item = index.by_item(index.entries("fuzzy-min-max"))
    for item in items.numbered("Eq.", 9) - {Item("Eq.", "4")}:
        marks = [mark for entry in by_item[item] for mark, _ in entry.marks]
        assert "Reconstructed" in marks


def test_a_check_of_input_is_no_item_of_any_paper():
    entries = [entry for paper in index.PAPERS for entry in index.entries(paper)]
    assert [e.path for e in entries if e.name.startswith("check_")] == []
