"""Lets `pytest -k` find an item by its label, as in `-k "Example 14"` or `-k eq11`."""

import re

import pytest

from reference import index

KINDS = "|".join(kind.rstrip(".") for kind in index.KINDS)
LABEL = re.compile(rf"(?i)\b({KINDS})[ ._]*(\()?(\d+)(?(2)\))(?![\w.])")


def pytest_configure(config):
    # The brackets keep Example 1 apart from Example 14. Tests may be named for it too.
    config.option.keyword = LABEL.sub(r"([\1:\3] or \1_\3_)", config.option.keyword)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.option.keyword:
        return
    for test in items:
        if isinstance(test, pytest.DoctestItem):
            for paragraph in test.dtest.docstring.split("\n\n"):
                for item in index.label(paragraph.strip())[1]:
                    kind = item.kind.rstrip(".")
                    test.extra_keyword_matches.add(f"[{kind}:{item.number}]")
