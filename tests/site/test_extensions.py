import pytest

pytestmark = pytest.mark.needs("markdown", "pymdownx", "latex2mathml")


def render(text):
    import markdown

    return markdown.markdown(
        text,
        extensions=[
            "admonition",
            "attr_list",
            "md_in_html",
            "tables",
            "pymdownx.superfences",
            "pymdownx.arithmatex",
            "reference.site.mathml:MathML",
            "reference.site.listings:Listings",
        ],
        extension_configs={"pymdownx.arithmatex": {"generic": True}},
    )


def test_a_formula_becomes_mathml():
    page = render("$$a < \\frac{1}{2}$$\n\nand $x^2$")
    assert "<mfrac>" in page
    assert "<msup>" in page
    assert "\\" not in page


def test_an_unknown_command_is_an_error():
    with pytest.raises(ValueError, match="unknown TeX command"):
        render("$$\\nonsense x$$")


def test_a_docstring_becomes_a_page():
    from reference.site import prose

    docstring = "Eq. (1): w* and Φ* of Γ[9](x).\n\n>>> 1 + 1\n2\n\nErratum: it is\ntwo."
    page = render(prose.page(docstring))
    assert "w* and Φ* of Γ[9](x)." in page
    assert "<strong>Eq. (1):</strong>" in page
    assert "<blockquote>" not in page
    assert "<code>" in page
    assert '<p class="admonition-title">Erratum</p>\n<p>it is two.</p>' in page


def test_listings_come_from_the_docstrings():
    assert "<td>Eq. (67)</td>" in render("<!-- index of lernmatrix -->")
    assert "Theorem 1 is false" in render("<!-- Erratum of lernmatrix -->")


def test_an_item_has_its_code_beside_it_without_the_docstring():
    page = render("<!-- code of reference.lernmatrix.transform.tau9 -->")
    text, code = page.split('<div class="item">')[1].split("</div>\n<div>\n")
    assert "Definition 8" in text
    assert "return" in code
    assert "Definition 8" not in code


def test_a_listing_of_nothing_is_an_error():
    with pytest.raises(ValueError, match="no module or function"):
        render("<!-- code of reference.lernmatrix.tau10 -->")
