"""A lesson's exercises as Markdown, each with its hint and its solution folded away."""

from collections.abc import Iterator
from html import escape

from reference.site import prose
from reference.site.browser.functions import shown
from reference.site.lessons import EXERCISES
from reference.site.lessons.parts import Question, Writing


def listing(paper: str, with_forms: bool) -> Iterator[str]:
    """On the site, a script turns an empty element into a form for the answer."""
    for number, task in enumerate(EXERCISES[paper], start=1):
        yield f"### {number}. {task.kind}: {prose.line(task.title)}"
        yield prose.line(task.text)
        if isinstance(task, Writing):
            call = task.call(task.example)
            yield f"For example, `{call}` is `{shown(task.literal(*task.example))}`."
        if with_forms:
            yield f'<div class="exercise" {_attributes(task)}></div>'
        yield from _folded("Hint", prose.line(task.hint))
        yield from _folded("Solution", *_solution(task))


def _attributes(task: Question | Writing) -> str:
    if isinstance(task, Question):
        return f'data-answer="{escape(task.answer)}"'
    starter = escape(task.starter).replace("\n", "&#10;")
    return f'data-function="{task.name}" data-starter="{starter}"'


def _solution(task: Question | Writing) -> list[str]:
    if isinstance(task, Writing):
        return [f"```python3\n{task.solution}\n```"]
    typed = "".join(f">>> {line}\n" for line in task.code.splitlines())
    return [prose.line(task.solution), f"```pycon\n{typed}{task.answer}\n\n```"]


def _folded(summary: str, *parts: str) -> list[str]:
    return [
        f'<details markdown="1">\n<summary>{summary}</summary>',
        *parts,
        "</details>",
    ]
