"""Lets `pytest -k` find an item by its label, as in `-k "Example 14"` or `-k eq11`.

The hooks import the package, since this plugin loads before coverage is measured.
"""

import re

import pytest


def pytest_configure(config):
    from reference import index

    kinds = "|".join(kind.rstrip(".") for kind in index.KINDS)
    label = re.compile(rf"(?i)\b({kinds})[ ._]*(\()?(\d+)(?(2)\))(?![\w.])")
    # The brackets keep Example 1 apart from Example 14. Tests may be named for it too.
    config.option.keyword = label.sub(r"([\1:\3] or \1_\3_)", config.option.keyword)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    from reference import index

    if not config.option.keyword:
        return
    for test in items:
        if isinstance(test, pytest.DoctestItem):
            for paragraph in test.dtest.docstring.split("\n\n"):
                for item in index.label(paragraph.strip())[1]:
                    kind = item.kind.rstrip(".")
                    test.extra_keyword_matches.add(f"[{kind}:{item.number}]")
