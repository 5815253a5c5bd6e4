"""The experiment, against figures from two programs written apart from this one."""

from concurrent.futures import ProcessPoolExecutor

import pytest

from reference.experiments import gamma
from reference.experiments.gamma import report as text
from reference.experiments.gamma import uci
from reference.experiments.gamma.claims import claims
from reference.experiments.gamma.scores import EDITORS, Cell, Score
from reference.gamma import coding, graphs, shortcuts, similarity

# N, correct with all rows, then correct / kept after ENN, GGE, RNGE and MSEditB.
EXPECTED = """
balance.scale 625 533 349 / 4998 506 / 3347 506 / 3347 561 / 4864
breast.w 683 621 621 / 5914 619 / 5914 619 / 5914 621 / 5948
bupa 345 192 191 / 1952 195 / 1991 195 / 1993 188 / 2004
diabetes 768 465 469 / 5259 489 / 5176 489 / 5176 471 / 5364
ecoli 336 170 198 / 2592 201 / 1776 201 / 1776 197 / 2586
glass 214 32 57 / 1126 95 / 429 81 / 471 51 / 759
haberman 306 207 221 / 2074 211 / 2063 211 / 2063 219 / 2077
heart.statlog 270 224 226 / 2033 223 / 1915 224 / 1967 225 / 2054
ionosphere 351 263 267 / 2718 261 / 2921 263 / 2849 263 / 2847
iris 150 138 133 / 1164 129 / 1060 129 / 1060 133 / 1164
newthyroid 215 173 186 / 1744 174 / 1669 174 / 1669 185 / 1774
sonar 208 115 113 / 1612 113 / 1475 114 / 1631 113 / 1683
vehicle 846 493 482 / 5544 469 / 3848 471 / 3865 473 / 4631
wdbc 569 424 422 / 4928 423 / 4905 422 / 4919 422 / 4929
wine 178 134 134 / 1543 136 / 1472 134 / 1525 133 / 1559
"""


def words(report):
    return " ".join(" ".join(text.lines(report)).split())


@pytest.fixture(scope="module")
def report(data_folder):
    return gamma.reproduce(data_folder)


@pytest.mark.data
def test_every_cell(report):
    assert " ".join(EXPECTED.split()) in words(report)


@pytest.mark.data
def test_the_p_values(report):
    assert [round(t.p, 3) for t in report.table4.values()] == [
        0.271,
        0.36,
        0.339,
        0.153,
    ]
    assert [test.p for test in report.table5.values()] == [2**-15] * 4


@pytest.mark.data
def test_the_claims(report):
    # Each follows from EXPECTED; an IRR is the rows kept over 9N.
    assert [(claim.measured, claim.verdict) for claim in report.claims] == [
        ("0 editors", "recurs"),
        ("4 editors", "recurs"),
        ("+4 of 351", "undecided"),  # the standard error is 8.1 rows
        ("+3 of 345", "undecided"),
        ("-11 of 846", "recurs"),
        ("0.90", "fails"),
        ("0.90", "fails"),
        ("10", "not comparable"),
        ("0.22 to 0.96", "not comparable"),
        ("0.39 to 0.97", "not comparable"),
        ("GGE, RNGE", "not comparable"),
    ]


@pytest.mark.data
@pytest.mark.parametrize(
    ("name", "arcs", "kept"),
    [
        ("iris", [2 * 3320, 2 * 3320, 5431], [129, 117, 117, 129]),
        ("wine", [2 * 1071, 2 * 941, 553], [170, 165, 169, 174]),
    ],
)
def test_the_graphs_of_a_whole_set(data_folder, name, arcs, kept):
    x, labels = uci.complete_rows(data_folder, name)
    D = shortcuts.similarity.gbs_dissimilarities(x)
    builders = shortcuts.graphs.gabriel, shortcuts.graphs.relative_neighbourhood
    built = [build(D) for build in (*builders, graphs.maximum_similarity)]
    assert [sum(map(len, graph)) for graph in built] == arcs
    assert [len(edit(D, labels)) for edit in EDITORS.values()] == kept


@pytest.mark.data
def test_the_tolerances_of_iris(data_folder):
    x, _ = uci.complete_rows(data_folder, "iris")
    assert similarity.tolerances(coding.coded(x)) == [8, 4, 17, 7]


@pytest.fixture
def tiny_sets(tmp_path):
    return with_tiny_sets(tmp_path)


def with_tiny_sets(folder):
    """Two clusters in every file, but for ionosphere, where every row is an enemy."""
    (folder / "uci").mkdir()
    for name in uci.FILES:
        rows = [(k % 2 * 50 + k, k % 2) for k in range(20)]
        if name == "ionosphere":
            rows = [(k // 2, k % 2) for k in range(4)]
        lines = [f"{y},{x}\n" if name == "wine" else f"{x},{y}\n" for x, y in rows]
        uci.path(folder, name).write_text(
            "class,x\n" * (name == "wine") + "".join(lines)
        )
    return folder


def test_an_empty_selection_is_reported_instead_of_an_accuracy(tiny_sets):
    found = words(gamma.reproduce(tiny_sets))
    assert "ionosphere 0.5000 - - - - iris 1.0000" in found
    assert "no instance selected" in found
    assert "ionosphere *0.0000 *0.0000 *0.0000 *0.0000 iris 1.0000" in found
    assert "IRR of RNGE on ionosphere 0 0.00 recurs" in found


def test_a_gain_beyond_one_standard_error_tells_against_the_paper():
    def verdict_on_bupa(correct):
        # With 10 of 20 rows right, the standard error is 2.2 rows.
        counts = {"Gamma": 10} | dict.fromkeys(EDITORS, correct)
        cells = {method: Cell(n, n / 20, 1, 1, 0) for method, n in counts.items()}
        scores = [Score(name, 20, 1, 2, cells) for name in uci.FILES]
        return next(c.verdict for c in claims(scores) if "bupa" in c.claim)

    assert list(map(verdict_on_bupa, [10, 12, 13])) == ["recurs", "undecided", "fails"]


def test_jobs_change_nothing(tiny_sets):
    told = []
    with ProcessPoolExecutor(2) as executor:
        parallel = gamma.reproduce(
            tiny_sets, levels=3, executor=executor, progress=told.append
        )
    assert parallel == gamma.reproduce(tiny_sets, levels=3)
    assert told[-1] == "15/15 wine"
