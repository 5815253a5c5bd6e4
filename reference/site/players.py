"""The lessons' players, whose steps are recorded while the site is built.

A line `<!-- player NAME -->` is replaced by all the steps of that demonstration, and
`<!-- still NAME: TITLE | TITLE -->` by the pictures of the steps with those titles.
"""

import re
from html import escape

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from reference.site import mathml, places
from reference.site.browser.player import replay, traced
from reference.site.browser.sketch import sketch
from reference.site.lessons import DEMOS
from reference.site.lessons.parts import path_of

_LINE = re.compile(r"^<!-- (?:player (\S+)|still (\S+): (.*)) -->$", re.MULTILINE)


def _player(name: str) -> str:
    demo = DEMOS[name]
    paths = {path_of(f): None for fs in demo.formulas.values() for f in fs}
    formulas = {path: _formula(path) for path in paths}
    steps = re.sub(
        r'(<div data-formula="([^"]*)">)',
        lambda match: match[1] + formulas[match[2]],
        replay(name, demo.rows, demo.queries, demo.params)["steps"],
    )
    fields = [_field("Learning rows, each with its class last", "rows", demo.rows)]
    if hasattr(demo.method, "predict"):
        fields.append(_field("Queries", "queries", demo.queries))
    params = "".join(
        f'<label>{n} <input name="{n}" value="{escape(v)}" size="{len(v) + 4}"></label>'
        for n, v in demo.params.items()
    )
    return (
        f'<section class="player" id="player-{name}" data-demo="{name}" '
        f'aria-label="{escape(demo.title)}" data-search-exclude>'
        f"<details><summary>{escape(demo.title)}, step by step</summary>"
        f'<ol class="steps">{steps}</ol></details>'
        f'<template class="own"><p>{escape(demo.advice)}</p>{"".join(fields)}'
        f'<div class="params">{params}</div></template>'
        + "".join(f'<template data-path="{p}">{formulas[p]}</template>' for p in paths)
        + "</section>"
    )


def _field(label: str, name: str, text: str) -> str:
    size = f'rows="{text.count(chr(10)) + 2}" spellcheck="false"'
    area = f'<textarea name="{name}" {size}>{escape(text)}</textarea>'
    return f"<label>{label}{area}</label>"


def _formula(path: str) -> str:
    _, tex = places.formula_of(path)
    name = places.short_name(places.definitions_in(path)[0])
    link = f'<a href="../{places.addresses()[path]}"><code>{name}</code></a>'
    return f"{mathml.formula(tex)}{link}"


def _still(name: str, titles: str) -> str:
    demo, panels = DEMOS[name], []
    result = traced(demo, demo.rows, demo.queries, demo.params)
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
