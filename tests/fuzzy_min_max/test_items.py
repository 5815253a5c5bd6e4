"""Nothing that the paper numbers is missing from the code."""

import pytest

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


def test_every_equation_on_the_methods_of_the_three_articles_has_its_label():
    def equations(article):
        labelled = items.labelled_items(article)
        return {int(item.number) for item in labelled if item.kind == "Eq."}

    assert equations("simpson") == set(range(1, 6))
    assert equations("gabrys-bargiela") == set(range(1, 12))
    # Their (1), (2), (7), (8) and (11) to (14) only repeat Simpson's network.
    assert equations("mohammed-lim") == {3, 4, 5, 6, 9, 10, *range(15, 33)}


def test_every_public_function_has_a_doctest():
    functions = list(items.public_functions(fuzzy_min_max))
    assert {fuzzy_min_max.overlap.contract, shortcuts.rings.tiers} <= set(functions)
    assert [f for f in functions if ">>> " not in f.__doc__] == []


@pytest.mark.parametrize(
    ("article", "figures"),
    [("simpson", "8"), ("gabrys-bargiela", "15"), ("mohammed-lim", "567")],
)
def test_each_worked_example_of_an_article_is_a_doctest(article, figures):
    def is_example(paragraph):
        return Item(index.WORKED_EXAMPLE) in index.label(paragraph)[1]

    assert {Item("Figure", n) for n in figures} <= items.labelled_items(article)
    assert list(items.paragraphs_without_doctest(article, is_example)) == []


def test_every_case_of_contraction_and_every_erratum_is_shown_by_a_doctest():
    def claims_numbers(paragraph):
        return paragraph.startswith(("Erratum: ", "Case "))

    assert list(items.paragraphs_without_doctest("fuzzy-min-max", claims_numbers)) == []


def test_each_false_claim_is_followed_by_its_counterexample():
    paragraphs = counterexamples.__doc__.split("\n\n")
    following = [paragraphs[k + 1] for k, p in enumerate(paragraphs) if p[0] == '"']
    assert {p[:4] for p in following} == {">>> "}


def test_every_equation_that_our_copy_lacks_is_in_an_article_or_is_reconstructed():
    by_item = index.by_item(index.entries("fuzzy-min-max"))
    cited = {e.path for article in index.ARTICLES for e in index.entries(article)}
    for item in items.numbered("Eq.", 9):
        for entry in by_item[item]:
            assert (entry.path in cited) != ("Reconstructed" in dict(entry.marks))


def test_a_check_of_input_is_no_item_of_any_paper():
    entries = [entry for paper in index.PAPERS for entry in index.entries(paper)]
    assert [e.path for e in entries if e.name.startswith("check_") and e.items] == []
