import json
import math

import pytest

from reference.experiments.lernmatrix.printed import METHODS, TABLE_3
from tests.figures.looking import layer, legend, notes, svg_texts, ticks

pytestmark = pytest.mark.needs("matplotlib")


@pytest.fixture
def table_3(write):
    rows = [["data set", *METHODS], *([name, *row] for name, row in TABLE_3.items())]
    return write("".join(",".join(map(str, row)) + "\n" for row in rows))


def test_the_diagram_of_the_papers_tables_5_and_6(drawn, table_3):
    axes = drawn("compare", table_3)
    assert ticks(axes.yaxis)[:2] == ["LM(τ[9])  3.000", "MLP  3.550"]
    (bar,) = layer(axes, "group")
    assert list(bar.get_xdata()) == [3, 3.675]
    # Table 6 stops at the threshold 0.025, and the normal table has z = 2.2414 there.
    assert f"critical difference: ±{2.2414 * math.sqrt(72 / 120):.3f}" in legend(axes)
    assert "Holm's test against LM(τ[9]), two-sided, at α = 0.05" in notes(axes)


@pytest.mark.parametrize(
    "options",
    [
        ["--alpha", "0.02"],
        ["--alpha", "0.9"],
        ["--alpha", "1e-320"],
        ["--control", "3-NN", "--alpha", "0.5"],
        ["--lower-is-better"],
    ],
)
def test_band_and_marks_agree_with_what_is_printed(drawn, table_3, capsys, options):
    axes = drawn("compare", table_3, "--json", *options)
    printed = json.loads(capsys.readouterr().out)
    differing = {test["method"] for test in printed["holm"] if test["rejected"]}
    (band,) = layer(axes, "band")
    near, far = (
        band.get_window_extent().transformed(axes.transData.inverted()).intervalx
    )
    names = [tick.rpartition("  ")[0] for tick in ticks(axes.yaxis)]
    dots = dict(zip(names, layer(axes, "method"), strict=True))
    assert {m for m in dots if not near < dots[m].get_xdata()[0] < far} == differing
    assert {m for m in dots if dots[m].get_marker() == "s"} == differing
    assert len(layer(axes, "group")) == (len(differing) < 7)


def test_plain_names_and_the_printed_caution(drawn, write, tmp_path):
    axes = drawn("compare", write("set,$x$,_a,<b>\none,3,2,1\ntwo,3,1,2\n"))
    names = {"$x$  1.000", "_a  2.500", "<b>  2.500"}
    assert names <= set(svg_texts(tmp_path / "drawn.svg"))
    assert "Friedman's plain test finds no difference" in notes(axes)
