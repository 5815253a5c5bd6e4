from xml.etree import ElementTree

from reference.common.tables import Best, Table

SCORES = Table(["set", "A", "B"], [["iris", Best("0.9"), "0.85"]])
WORDS = Table(["row", "reason"], [[10, "<b>a|b & c</b>"]], words=True)


def test_a_star_marks_the_best_cell_and_the_figures_stay_aligned():
    assert SCORES.lines() == ["set     A       B", "iris  0.9 *  0.85"]


def test_words_are_set_to_the_left():
    assert WORDS.lines() == ["row  reason", "10   <b>a|b & c</b>"]


def test_markdown_sets_figures_to_the_right_and_the_best_in_bold():
    assert SCORES.markdown().splitlines() == [
        "| set | A | B |",
        "|---|--:|--:|",
        "| iris | **0.9** | 0.85 |",
    ]


def test_a_bar_in_a_cell_makes_no_column_in_markdown():
    assert [line.count("|") for line in WORDS.markdown().splitlines()] == [3, 3, 3]


def test_latex_sets_figures_to_the_right_and_the_best_in_bold():
    assert SCORES.latex().splitlines() == [
        r"\begin{tabular}{lrr}",
        r"\hline",
        r"set & A & B \\",
        r"\hline",
        r"iris & \textbf{0.9} & 0.85 \\",
        r"\hline",
        r"\end{tabular}",
    ]


def test_markup_in_a_cell_stays_text_in_html():
    rows = ElementTree.fromstring(WORDS.html()).iter("tr")
    cells = [[(cell.tag, cell.text) for cell in row] for row in rows]
    assert cells == [
        [("th", "row"), ("th", "reason")],
        [("td", "10"), ("td", "<b>a|b & c</b>")],
    ]
