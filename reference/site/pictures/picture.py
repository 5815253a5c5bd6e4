"""Turning matplotlib's figures into HTML that takes the colours of its page."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.figure import Figure

from reference.figures.style import INK, PAPER, render


@dataclass(frozen=True)
class Picture:
    """Several panels on one subject, with a caption."""

    panels: Sequence[Figure]
    caption: str

    def html(self, name: str) -> str:
        key = f"picture-{name}"
        panels = "".join(_inline(p, f"{key}-{i}") for i, p in enumerate(self.panels))
        return (
            f'<figure class="picture" id="{key}" aria-labelledby="{key}-caption">'
            f'<div class="panels" data-search-exclude>{panels}</div>'
            f'<figcaption id="{key}-caption">{html.escape(self.caption)}</figcaption>'
            "</figure>"
        )


def _inline(panel: Figure, key: str) -> str:
    svg = render(panel, "svg", transparent=True).decode()
    svg = svg[svg.index("<svg") + len("<svg") :]
    # Its style sheet would apply to the whole page; pictures.css has the same rule.
    svg = re.sub(r"<(metadata|style)\b.*?</\1>", "", svg, flags=re.DOTALL)
    # Every panel numbers its parts alike, and ids must be unique on a page.
    svg = re.sub(r'(?<=<g) id="[^"]*"', "", svg)
    svg = re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{key}-", svg)
    svg = svg.replace(INK, "currentColor").replace(PAPER, "var(--md-default-bg-color)")
    label = html.escape(panel.axes[0].get_title("left"))
    return f'<svg role="img" aria-label="{label}"' + re.sub(r"\s*\n\s*", " ", svg)
