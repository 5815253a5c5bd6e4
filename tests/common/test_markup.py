from reference.common.markup import latex_text, markdown_text


def test_doubled_signs_make_no_ligature():
    assert latex_text("a--b,,c-d") == "a{-}-b{,},c-d"


def test_an_address_makes_no_link():
    assert markdown_text("www.a.b") == "www&#46;a.b"
