"""The family is labelled by its methods, gives its sources, and is kept apart."""

import re

from reference import index
from reference.fuzzy_min_max import family
from tests import items

ENTRIES = index.entries("fuzzy-family")
PACKAGE = "reference.fuzzy_min_max.family"


def test_every_public_function_is_filed_under_one_of_the_methods():
    paths = {f"{f.__module__}.{f.__name__}" for f in items.public_functions(family)}
    assert f"{PACKAGE}.refined.split" in paths
    assert paths <= {entry.path for entry in ENTRIES if entry.items}
    assert {item.kind for item in index.by_item(ENTRIES)} == set(index.METHODS)


def test_every_rule_says_where_it_comes_from():
    rules = {
        f"{f.__module__}.{f.__name__}"
        for f in items.public_functions(family)
        if not re.search("shortcuts|properties", f.__module__)  # those are our own
    }
    assert rules - {e.path for e in ENTRIES if "Source" in dict(e.marks)} == set()


def test_no_equation_is_cited_by_its_number():
    texts = [d.docstring for d in index.definitions() if d.module.startswith(PACKAGE)]
    assert len(texts) > 50
    assert [
        t for t in texts if re.search(r"\b[Ee]qs?\. |(Lemma|Section) [\dIV]", t)
    ] == []


def test_none_of_it_is_filed_under_a_paper():
    entries = [entry for paper in index.PAPERS for entry in index.entries(paper)]
    assert [e.path for e in entries if e.module.startswith(PACKAGE)] == []


def test_each_false_claim_is_followed_by_its_counterexample():
    paragraphs = family.counterexamples.__doc__.split("\n\n")
    following = [paragraphs[k + 1] for k, p in enumerate(paragraphs) if p[0] == '"']
    assert [p[:4] for p in following] == [">>> "] * 10
