"""The exercises, as the lessons' pages give them."""

import re
from types import SimpleNamespace

from reference import index
from tests.test_package import ROOT


def _exercise(text):
    given = dict(re.findall(r'data-(\w+)="([^"]*)"', text))
    fields = given["fields"].split("; ") if "fields" in given else []
    return SimpleNamespace(
        text=" ".join(text.split()),
        kind=re.match(r"\d+\. ([^:]+):", text)[1],
        function=given.get("function"),
        answers=dict(field.split(" = ") for field in fields),
        choices=given.get("choices", "").split(),
        solution=re.search(r"```py\w+\n(.*?)```", text, re.DOTALL)[1].strip(),
    )


def _of(paper):
    page = (ROOT / "docs" / "lessons" / f"{paper}.md").read_text("utf-8")
    return list(map(_exercise, page.partition("## Exercises")[2].split("\n### ")[1:]))


EXERCISES = {paper: _of(paper) for paper in index.PAPERS}
ALL = [task for tasks in EXERCISES.values() for task in tasks]
WRITTEN = {task.function: task for task in ALL if task.function}
