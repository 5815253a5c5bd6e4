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


def test_a_formula_may_break_its_line_after_a_backslash():
    assert "\\" not in render("$$a,\\\n  b \\setminus c$$")


def test_an_unknown_command_is_an_error():
    with pytest.raises(ValueError, match="unknown TeX command"):
        render("$$\\nonsense x$$")


def test_a_docstring_becomes_a_page():
    from reference.site import prose

    docstring = "Eq. (1): w* and Φ* of Γ[9](x). E_i < x^ω, `a_b`.\n\n"
    docstring += ">>> 1 + 1\n2\n\nErratum: it is\ntwo."
    page = render(prose.page(docstring))
    assert "w* and Φ* of Γ[9](x)." in page
    assert "E<sub>i</sub> &lt; x<sup>ω</sup>, <code>a_b</code>" in page
    assert "<strong>Eq. (1):</strong>" in page
    assert "<blockquote>" not in page
    assert "<code>" in page
    assert '<p class="admonition-title">Erratum</p>\n<p>It is two.</p>' in page


def test_listings_come_from_the_docstrings():
    assert "<td>Eq. (67)</td>" in render("<!-- index of lernmatrix -->")
    page = render("<!-- Caveat of lernmatrix -->\nstale\n<!-- end -->\n\nkept")
    assert "omits a hypothesis" in page
    assert ("stale" in page, "kept" in page) == (False, True)


def test_an_item_has_its_code_beside_it_without_the_docstring():
    page = render("<!-- code of reference.lernmatrix.transform.tau9 -->")
    text, code, examples = page.split('<div class="item">')[1].split("</div>\n<div>\n")
    assert ("&gt;&gt;&gt;" in text, "&gt;&gt;&gt;" in examples) == (False, True)
    assert "Definition 8" in page.split("</h3>")[0]
    assert ("<math" in text, "<math" in code, "tau9" in code) == (True, False, True)
    assert "&quot;&quot;&quot;" not in code


def test_a_listing_of_nothing_is_an_error():
    with pytest.raises(ValueError, match="no module or function"):
        render("<!-- code of reference.lernmatrix.tau10 -->")


def test_the_index_leads_from_an_item_to_its_function_and_its_tests():
    rows = render("<!-- index of lernmatrix -->").split("<tr>")
    (row,) = [row for row in rows if "<td>Eq. (67)</td>" in row]
    assert "rank_tests.friedman" in row
    assert "its doctest" in row
    assert "evaluation/test_rank_tests.py::test_" in row


def test_an_interface_has_each_name_with_its_parameters_and_methods():
    page = render("<!-- interface of reference.estimators -->")
    assert "LernmatrixTau9" in page
    assert page.count(".winners(X)") == 1


def test_each_contract_is_listed_with_an_example():
    page = render("<!-- contracts of reference.oracle.contracts -->")
    assert "<code>cpl-minimum</code></h3>" in page
    assert "Allowed: any minimiser." in page
