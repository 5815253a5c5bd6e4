"""Names and labels stay text, whatever signs they hold."""

import subprocess
from html.parser import HTMLParser

import pytest

from reference import InputError, estimators
from reference.traces import trace
from reference.traces.methods import MODELS, SELECTIONS
from tests.traces.test_working import generated

NAMES = ["<b>a|b</b> &amp; *c*", r"[x](y) $z$ `w` \end{tabular} 5% #_^~"]
LABELS = ["<script>--", "Łódź 中 \x1b[31m\nthat"]
AS_SHOWN = [*NAMES, LABELS[0], "Łódź 中  [31m that"]


@pytest.fixture
def worked():
    X = [[0, 0], [1, 2]]
    return trace(estimators.OnlineGFMM(), X, LABELS, [[1, 1]], feature_names=NAMES)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


TABLE = {"table", "thead", "tbody", "tr", "th", "td", "p"}


def test_text_has_no_control_characters_and_keeps_a_formula_on_one_line(worked):
    assert all(line.isprintable() for line in str(worked).split("\n"))
    assert "(x − 0) / 2." in str(worked)


def test_html(worked):
    page = Page(worked._repr_html_())
    assert page.tags == TABLE | {"div", "h3", "h4"}
    assert set(AS_SHOWN) <= set(page.texts)


@pytest.mark.needs("markdown")
def test_markdown(worked):
    import markdown

    page = Page(markdown.markdown(worked.markdown(), extensions=["tables"]))
    assert page.tags == TABLE | {"h1", "h2"}
    assert set(AS_SHOWN) <= set(page.texts)


def test_a_handout_states_each_formula_once_before_it_is_used():
    model = estimators.OnlineGFMM(theta=0.5, scale=False)
    worked = trace(model, [[0], [0.25], [0.5]], "aaa")
    for handout in worked.markdown(), worked.latex():
        size_test = r"\max(w_j, x_j^u) - \min(v_j, x_j^l) \le \theta"
        assert handout.count("no side of a box may be longer") == 2
        assert handout.count(size_test) == 1
        assert handout.index(size_test) < handout.index("no side of a box")
        assert "Incremental learning of a general fuzzy min-max network" in handout
        assert "except for theta=0.5 and scale=False." in handout
        assert "100000" not in handout


def test_a_reconstructed_formula_says_so():
    worked = trace(estimators.GammaClassifier(), [[0], [3]], "AB", [[1]])
    assert "Eq. (5), as we reconstruct it:\n\n$$c_i = " in worked.markdown()


def test_a_pictures_name_is_never_read_as_markup(worked):
    assert "](my%20%281%29.png)" in worked.markdown(["my (1).png"])
    with pytest.raises(InputError, match=r"LaTeX cannot open '5%\.png', as it has '%'"):
        worked.latex(["5%.png"])


def compiled(document, folder):
    (folder / "trace.tex").write_text(document, "utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-no-shell-escape", "trace.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True)
    assert run.returncode == 0, run.stdout.decode(errors="replace")[-2000:]


def test_latex_spells_out_each_sign(worked):
    assert r"\$z\$ {`}w{`} \textbackslash{}end\{tabular\} 5\% \#\_" in worked.latex()


@pytest.mark.needs("pdflatex")
def test_latex_compiles_whatever_the_names(worked, tmp_path):
    compiled(worked.latex(), tmp_path)


@pytest.mark.needs("pdflatex")
@pytest.mark.parametrize("name", MODELS | SELECTIONS)
def test_each_methods_latex_compiles_and_spells_all_its_own_symbols(name, tmp_path):
    documents = [trace(*generated(name, seed)).latex() for seed in range(6)]
    assert all(document.isascii() for document in documents)
    compiled(max(documents, key=len), tmp_path)
