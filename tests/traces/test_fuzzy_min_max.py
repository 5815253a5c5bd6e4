"""The fuzzy networks' traces, against derivations by hand."""

from reference.estimators import EFMNN, FMNN, Agglo2, AggloSM, OnlineGFMM
from reference.traces import trace
from tests.traces.reading import cells, titled


def test_every_line_of_online_learning_by_hand():
    """The four points that lwthatcher/gfmm quotes from the article on KNEFMNN."""
    X = [[0.1, 0.1], [0.7, 0.7], [0.5, 0.5], [0.4, 0.3]]
    worked = trace(OnlineGFMM(theta=0.4, scale=False), X, "abab", [[0.45, 0.6]])
    a, b = "[0.1, 0.45] × [0.1, 0.5]", "[0.45, 0.7] × [0.3, 0.7]"
    assert [(step.item, cells(step)) for step in worked.steps[1:]] == [
        ("Section II-A", []),
        ("Section II-A", []),
        (
            "Eqs. (1)-(3)",
            [
                "0 | a | (0.1, 0.1) | 1 − f(0.5 − 0.1) = 0.6 | 1 − f(0.5 − "
                "0.1) = 0.6 | 0.6"
            ],
        ),
        ("Eq. (4)", ["0 | 0.5 − 0.1 = 0.4 ≤ 0.4 | 0.5 − 0.1 = 0.4 ≤ 0.4 | passes"]),
        ("Eqs. (5), (6)", []),
        (
            "Eqs. (1)-(3)",
            [
                "1 | b | (0.7, 0.7) | 1 − f(0.7 − 0.4) = 0.7 | 1 − f(0.7 − "
                "0.3) = 0.6 | 0.6"
            ],
        ),
        ("Eq. (4)", ["1 | 0.7 − 0.4 = 0.3 ≤ 0.4 | 0.7 − 0.3 = 0.4 ≤ 0.4 | passes"]),
        ("Eqs. (5), (6)", []),
        (
            "Section II-A",
            [
                "x0 | min(0.7 − 0.1, 0.5 − 0.4) = 0.1",
                "x1 | min(0.7 − 0.1, 0.5 − 0.3) = 0.2",
            ],
        ),
        (
            "Section II",
            ["0 | a | 0.1 to 0.45 | 0.1 to 0.5", "1 | b | 0.45 to 0.7 | 0.3 to 0.7"],
        ),
        (
            "Eqs. (1)-(3)",
            [
                f"0 | a | {a} | inside: 1 | 1 − f(0.6 − 0.5) = 0.9 | 0.9",
                f"1 | b | {b} | inside: 1 | inside: 1 | 1",
            ],
        ),
        ("Section II", []),
    ]
    assert "from (0.7, 0.7) to [0.4, 0.7] × [0.3, 0.7]." in worked.steps[8].text
    assert worked.steps[9].text.split("\n")[1:] == [
        "There the lower ends v and the upper ends w stand as v0 < v1 < w0 < w1, or "
        "0.1 < 0.4 < 0.5 < 0.7. That is case 2 of four. The ends v1 and w0 "
        "meet halfway, "
        "at (0.4 + 0.5) / 2 = 0.45.",
        f"Box 1 is now {b}, and box 0 is {a}.",
    ]
    assert worked.steps[-1].text == "Query 0 gets class b."


def test_decimals_are_as_written_and_the_trace_says_where_floats_end():
    worked = trace(OnlineGFMM(theta=0.3, scale=False), [[0.1], [0.4]], "aa")
    assert cells(titled(worked, "The boxes learned")) == ["0 | a | 0.1 to 0.4"]
    assert cells(titled(worked, "Where floats end")) == ["0 | a | 0.1", "1 | a | 0.4"]


def test_a_tie_that_floats_break_is_said():
    # By hand 0.2 is as far from both, so the earlier box wins. Floats favour 0.3.
    answer = trace(FMNN(scale=False), [[0.1], [0.3]], "ab", [[0.2]]).steps[-1].text
    assert "0.1 for box 0 and 0.1 for box 1. Query 0 gets class a." in answer
    assert answer.endswith("It answers b.")


def test_a_better_box_fails_first():
    model = OnlineGFMM(theta=0.25, scale=False)
    worked = trace(model, [[0], [0.25], [0.625], [0.375]], "aaaa")
    assert cells(titled(worked, "Which box can take row 3")) == [
        "0 | 0.375 − 0 = 0.375 > 0.25 | too large",
        "1 | 0.625 − 0.375 = 0.25 ≤ 0.25 | passes",
    ]


def test_simpsons_sum_of_sides_and_one_of_the_nine_cases():
    worked = trace(FMNN(theta=0.25, scale=False), [[0, 0], [0.5, 0]], "aa")
    assert cells(worked.steps[2]) == [
        "0 | a | (0, 0) | 1 − f(0.5 − 0) / 2 = 0.75 | inside: 1 | 0.875"
    ]
    assert cells(worked.steps[3]) == ["0 | 0.5 + 0 = 0.5 ≤ 0.5 | passes"]
    worked = trace(EFMNN(theta=0.5, scale=False), [[0], [0.5], [0], [0.25]], "aabb")
    assert (
        "v1 = v0 < w1 < w0, or 0 = 0 < 0.25 < 0.5. That is case 3 of nine. The end v0 "
        "moves from 0 to 0.25."
    ) in titled(worked, "Contracting boxes 1 and 0").text


def test_an_adaptive_theta_says_why_it_goes_on_and_why_it_ends():
    worked = trace(OnlineGFMM(theta=1, theta_min=0.1), [[0.25], [0], [1]], "baa")
    first, second = (
        titled(worked, f"After the pass at θ = {t}").text for t in (1, 0.9)
    )
    assert "misclassifies row 1. The next θ is φθ = 0.9 × 1 = 0.9." in first
    assert second == "The network now misclassifies no row, so learning ends."


def test_the_condition_that_refused_a_better_pair():
    X = [[0], [0.1], [0.2], [0.5], [1]]
    worked = trace(AggloSM(theta=0.4, sigma=0.6), X, "abaaa")
    assert cells(titled(worked, "Better pairs that fail")) == [
        "0 and 2 | 0.8 | (a) [0, 0.2] would meet box 1 (b)"
    ]
    assert "s = 1 − f(0.5 − 0.2) = 0.7," in titled(worked, "Merging boxes 2 and 3").text
    worked = trace(Agglo2(theta=0.4, sigma=0.5), X, "abaaa")
    assert cells(titled(worked, "Sweep 1, the turn of box 3")) == [
        "3 and 2 | 0.5 | (b) on x0, 1 − 0.2 = 0.8 > 0.4",
        "3 and 0 | 0 | (c) s is below σ = 0.5",
    ]
    assert titled(worked, "Sweep 2, the turn of box 3").text.endswith("learning ends.")


def test_pruning():
    validation = [[12], [28], [55]], "aac"
    worked = trace(OnlineGFMM(), [[10], [30], [50]], "abc", [[29]], prune=validation)
    # The boxes are the points 0, 0.5 and 1, and b is 1 less the distance.
    assert cells(titled(worked, "The validation rows"))[:2] == [
        "0 | (0.05) | a | 0.95 | 0.55 | 0.05",
        "1 | (0.45) | a | 0.55 | 0.95 | 0.45",
    ]
    assert cells(titled(worked, "Each box's record")) == [
        "0 | a | 0 | 1 of 1",
        "1 | b | 1 | 0 of 1",
        "2 | c | 2 | 1 of 1",
    ]
    assert "boxes 0 and 2, the network is wrong on 0 of" in str(worked)
    assert cells(titled(worked, "The boxes left")) == ["0 | a | 10", "1 | c | 50"]
    assert worked.steps[-1].text == "Query 0 gets class a."
    hopeless = trace(OnlineGFMM(), [[10], [30]], "ab", prune=([[10], [30]], "ba"))
    assert "prunes nothing" in titled(hopeless, "No pruning").text
