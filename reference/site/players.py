"""The lessons' players, whose steps are recorded while the site is built.

A line `<!-- player NAME -->` is replaced by all the steps of that demonstration, and
`<!-- still NAME: TITLE | TITLE -->` by the pictures of the steps with those titles.
"""

import json
import pkgutil
import re
from html import escape

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from reference.site import mathml, places
from reference.site.browser.player import form_of, steps_of
from reference.site.browser.sketch import sketch
from reference.site.lessons import DEMOS
from reference.traces.methods import MODELS
from reference.traces.record import formula_of

_LINE = re.compile(r"^<!-- (?:player (\S+)|still (\S+): (.*)) -->$", re.MULTILINE)


def _player(name: str) -> str:
    """A script adds the buttons, and the table for the reader's own rows."""
    demo = DEMOS[name]
    worked = demo.traced(name)
    steps = re.sub(r'<div data-formula="([^"]*)">', _formula, steps_of(worked))
    form = json.dumps(form_of(worked.problem, demo.settings))
    return (
        f'<section class="player" id="player-{name}" data-method="{name}" '
        f'data-form="{escape(form)}" data-advice="{escape(demo.advice)}" '
        f'data-classifies="{name in MODELS}" aria-label="{escape(worked.title)}" '
        "data-search-exclude>"
        f"<details><summary>{escape(worked.title)}, step by step</summary>"
        f'<ol class="steps">{steps}</ol></details></section>'
    )


def _formula(opening: re.Match[str]) -> str:
    """An element's opening tag, and then the formula that it names, with its number."""
    path = opening[1]
    label, tex = formula_of(pkgutil.resolve_name(path))
    name = places.short_name(places.definitions_in(path)[0])
    link = f'<a href="../{places.addresses()[path]}"><code>{name}</code></a>'
    return f"{opening[0]}{mathml.formula(tex)}<small>{escape(label)}: {link}</small>"


def _still(name: str, titles: str) -> str:
    result, panels = DEMOS[name].traced(name), []
    steps = {step.title: step for step in result.steps}
    for title in titles.split(" | "):
        if title not in steps:
            raise ValueError(f"{name} has no step {title!r}, only: {', '.join(steps)}")
        picture = sketch(steps[title].panel, result.problem, title)
        panels.append(
            f'<div class="sketch"><strong>{escape(title)}</strong>{picture}</div>'
        )
    return f'<div class="stills" data-search-exclude>{"".join(panels)}</div>'


class _Recording(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        def stored(match: re.Match[str]) -> str:
            html = _player(match[1]) if match[1] else _still(match[2], match[3])
            return f"\n{self.md.htmlStash.store(html)}\n"

        return _LINE.sub(stored, "\n".join(lines)).split("\n")


class Players(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After fenced code is set aside, at priority 25, and before comments, at 20.
        md.preprocessors.register(_Recording(md), "players", 22)
