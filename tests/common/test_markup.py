import pytest

from reference.common.markup import latex_text, markdown_text
from tests.traces.test_formats import compiled


def test_doubled_signs_make_no_ligature():
    assert latex_text("a--b,,c-d") == "a{-}-b{,},c-d"


def test_an_address_makes_no_link():
    assert markdown_text("www.a.b") == "www&#46;a.b"


def test_a_letter_keeps_its_accent_or_else_shows_its_code():
    assert latex_text("έж") == r"${\acute{\varepsilon}}$(U+0436)"
    assert latex_text("ð") == r"{\fontencoding{T1}\selectfont ð}"


@pytest.mark.needs("pdflatex")
def test_every_letter_compiles_in_a_bare_article(tmp_path):
    letters = map(
        chr, [*range(0x20, 0x7F), *range(0xA0, 0x500), *range(0x2010, 0x2030)]
    )
    body = "\n\n".join(map(latex_text, letters))
    start = r"\documentclass{article}\begin{document}"
    compiled(rf"{start}{body}\end{{document}}", tmp_path)
