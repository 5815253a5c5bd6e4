import re
from xml.etree import ElementTree

import pytest

from tests.figures.looking import boxes, layer, notes, points

pytestmark = pytest.mark.needs("markdown", "matplotlib")


def render(text):
    import markdown

    extensions = ["fenced_code", "reference.site.pictures:Pictures"]
    return markdown.markdown(text, extensions=extensions)


def panels(name):
    from reference.site.pictures import PICTURES

    return [figure.axes[0] for figure in PICTURES[name]().panels]


def test_every_picture_is_labelled_fits_a_phone_and_takes_the_themes_ink():
    from reference.site.pictures import PICTURES

    page = render("\n".join(f"<!-- picture {name} -->" for name in PICTURES))
    page = page.replace("data-search-exclude", 'data-search-exclude=""')
    figures = ElementTree.fromstring(f"<page>{page}</page>").findall("figure")
    assert len(figures) == len(PICTURES)
    for figure in figures:
        assert figure.get("aria-labelledby") == figure.find("figcaption").get("id")
        svgs = figure.findall(".//{*}svg")
        assert {bool(svg.get("aria-label")) for svg in svgs} == {True}
        # A screen of 390 px leaves 358 between the margins, and a px is 3/4 pt.
        assert max(float(s.get("width").removesuffix("pt")) for s in svgs) <= 358 * 0.75
    assert "currentColor" in page
    assert not re.search("#111111|#ffffff|<style|<image", page)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', page)) <= set(ids)


def test_an_unknown_picture_is_an_error_but_not_in_code():
    with pytest.raises(ValueError, match="no picture 'tau10'"):
        render("<!-- picture tau10 -->")
    assert "picture tau10" in render("```\n<!-- picture tau10 -->\n```")


def test_the_matrix_saturates_as_in_example_4():
    *_, fourth, fifth = panels("saturation")
    cells = " ".join(text.get_text() for text in fifth.texts[1:])
    assert cells == "0 0 0 0 2 1 1 −1 −1 1 0 −2 2 0 0"
    assert notes(fourth) == "Recalls 4 of 4"
    assert notes(fifth) == "Recalls 3 of 5; loses x¹, x⁵"


def test_the_filled_bits_are_the_code_words():
    def first_two_words(axes):
        bits = "".join(str(int(c[3] > 0)) for c in axes.collections[0].get_facecolor())
        return bits[: len(bits) * 2 // 5]

    before, after = map(first_two_words, panels("tau9"))
    assert before == "0" * 20 + "0" * 17 + "111"
    assert after == "01" * 20 + "01" * 17 + "101010"


def test_an_editor_crosses_out_the_points_that_its_drawn_graph_outvotes():
    for axes in panels("editors")[1:]:  # these three count an arc both ways
        colour = {p: c for c, found in points(axes, "rows").items() for p in found}
        lead = dict.fromkeys(colour, 0)
        for arc in layer(axes, "arcs"):
            a, b = arc._posA_posB
            for end in a, b:
                lead[end] += 1 if colour[a] == colour[b] else -1
        (crossed,) = points(axes, "crossed").values()
        assert set(crossed) == {p for p in lead if lead[p] < 0}


@pytest.mark.parametrize(("name", "cases"), [("four-cases", 4), ("nine-cases", 9)])
def test_each_case_overlaps_before_and_only_touches_after(name, cases):
    def depth(i, k):
        return min(i[1] - k[0], k[1] - i[0])

    drawn = panels(name)
    titles = [axes.get_title("left") for axes in drawn]
    assert titles == [f"Case {n + 1}" for n in range(cases)]
    for axes in drawn:
        assert depth(*boxes(axes, "outlines")) > 0 == depth(*boxes(axes))


def test_the_path_of_basis_exchange():
    (axes,) = panels("basis-exchange")
    (path,) = points(axes, "path").values()
    assert path == [(0, 0), (0.5, 0), (0.25, 0.5), (0.25, 0.625)]
