"""Turn arithmatex's formulas into MathML, so that a page needs no script or font."""

import html
import re

from latex2mathml.converter import convert
from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor

_FORMULA = re.compile(r'<(div|span) class="arithmatex">\\[\[(](.*?)\\[\])]</\1>', re.S)


class _Formulas(Postprocessor):
    def run(self, text: str) -> str:
        return _FORMULA.sub(_mathml, text)


def _mathml(match: re.Match[str]) -> str:
    tag, tex = match[1], html.unescape(match[2])
    mathml = convert(tex, display="block" if tag == "div" else "inline")
    # latex2mathml copies a command that it does not know into its output.
    if unknown := re.search(r"\\[A-Za-z]+", mathml):
        raise ValueError(f"unknown TeX command {unknown[0]} in: {tex}")
    return f'<{tag} class="formula">{mathml}</{tag}>'


class MathML(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(_Formulas(md), "mathml", 5)
