"""The site's pictures, drawn from real runs while it is built.

A line `<!-- picture NAME -->` is replaced by a figure. Each panel is an SVG of its own,
no wider than a phone, so that a narrow page stacks the panels and shrinks no text.
"""

import re
from functools import cache

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from reference.site.pictures import fuzzy_min_max, gamma, lernmatrix, ranked

PICTURES = {
    "saturation": lernmatrix.saturation,
    "tau9": lernmatrix.tau9,
    "critical-difference": lernmatrix.critical_difference,
    "editors": gamma.editors,
    "four-cases": fuzzy_min_max.four_cases,
    "nine-cases": fuzzy_min_max.nine_cases,
    "box-regions": fuzzy_min_max.box_regions,
    "basis-exchange": ranked.basis_exchange,
    "ranked-line": ranked.ranked_line,
}

_LINE = re.compile(r"^<!-- picture (.*) -->$", re.MULTILINE)


@cache
def _html(name: str) -> str:
    if name not in PICTURES:
        raise ValueError(f"there is no picture {name!r}, only {', '.join(PICTURES)}")
    return PICTURES[name]().html(name)


class _Drawing(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        def stored(match: re.Match[str]) -> str:
            return f"\n{self.md.htmlStash.store(_html(match[1]))}\n"

        return _LINE.sub(stored, "\n".join(lines)).split("\n")


class Pictures(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After fenced code is set aside, at priority 25, and before comments, at 20.
        md.preprocessors.register(_Drawing(md), "pictures", 22)
