"""Turn arithmatex's formulas into MathML, so that a page needs no script or font."""

import html
import re

from latex2mathml.converter import convert
from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor

_FORMULA = re.compile(r'<(div|span) class="arithmatex">\\[\[(](.*?)\\[\])]</\1>', re.S)

# Browsers space these symbols badly as latex2mathml writes them, or lack the glyph.
_BETTER = {
    '<mo stretchy="false">&#x0007C;': '<mo stretchy="false" lspace="0" rspace="0">|',
    "<mi>&#x027FA;</mi>": "<mo>⟺</mo>",
    "<mi>&#x027F9;</mi>": "<mo>⟹</mo>",
    "<mi>&#x029F5;</mi>": "<mo>∖</mo>",
}


class _Formulas(Postprocessor):
    def run(self, text: str) -> str:
        return _FORMULA.sub(_mathml, text)


def _mathml(match: re.Match[str]) -> str:
    return formula(" ".join(html.unescape(match[2]).split()), match[1])


def formula(tex: str, tag: str = "div") -> str:
    """The formula on a line of its own, or within a line if the tag is "span"."""
    mathml = convert(tex, display="block" if tag == "div" else "inline")
    # latex2mathml copies a command that it does not know into its output.
    if unknown := re.search(r"\\\w*", mathml):
        raise ValueError(f"unknown TeX command {unknown[0]} in: {tex}")
    for markup, better in _BETTER.items():
        mathml = mathml.replace(markup, better)
    return f'<{tag} class="formula">{mathml}</{tag}>'


class MathML(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(_Formulas(md), "mathml", 5)
