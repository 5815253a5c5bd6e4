"""Bad input, to the literal forms and to the shortcuts."""

import pytest

from reference import InputError
from reference.fuzzy_min_max import pruning, shortcuts, variants
from reference.fuzzy_min_max.boxes import (
    Box,
    check_patterns,
    interval,
    on_a_line,
    point,
)
from reference.fuzzy_min_max.shortcuts import formulas


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"theta": -0.1}, "`theta` must be at least 0, not -0.1"),
        ({"theta": 1.1}, "`theta` must be at most 1, not 1.1"),
        ({"gamma": -1}, "`gamma` must be at least 0, not -1"),
        ({"gamma": 10**400}, "`gamma` must be at most 1.79"),
        ({"gamma": [1, 1]}, "`gamma` has 2 values for 1 features"),
        ({"patterns": []}, "there are no rows"),
        ({"patterns": [point([], "a")]}, "the rows have no features"),
        ({"patterns": on_a_line([0, 1.5], "ab")}, "row 1, column 0: 1.5 is outside"),
    ],
)
def test_every_learner_checks_its_input(learn, arguments, message):
    with pytest.raises(InputError, match=f"^{message}"):
        learn(**{"patterns": on_a_line([0], "a"), "theta": 0.5, **arguments})


ONE = on_a_line([0], "a")
MODEL = shortcuts.classifier.Model(ONE, [1])
WIDE = [point([0, 0], "a")]
FMNN = variants.fmnn()
FAULTS = {
    "there are 1 lower bounds but 2 upper bounds": lambda _: interval([0], [0, 1]),
    "column 1: one end of the interval is missing": lambda _: interval(
        [0, 0], [0, None]
    ),
    "column 0: one end of the interval is missing": lambda _: interval([None], [0]),
    "column 0: the ends of the interval are crossed: 1 is above 0": lambda _: interval(
        [1], [0]
    ),
    "row 0, column 0: the ends .* 0.5 is above 0.25": lambda _: check_patterns(
        [Box((0.5,), (0.25,))]
    ),
    "row 0, column 0: -1 is outside": lambda _: check_patterns([Box((-1,), (0,))]),
    "row 0, column 0: 2 is outside": lambda _: check_patterns([Box((0,), (2,))]),
    "row 0, column 0: 3 is outside": lambda _: check_patterns([Box((1,), (3,))]),
    "row 0, column 0: 1.5 is outside": lambda _: check_patterns([Box((1.5,), (3,))]),
    "`sigma` must be at least 0,": lambda f: f.agglomerative.learn_2(ONE, 1, -0.1),
    "`sigma` must be at most 1,": lambda f: f.agglomerative.learn_sm(ONE, 1, 1.1),
    "`measure` must be one of shortest,": lambda f: f.agglomerative.learn_2(
        ONE, 1, 1, "mid"
    ),
    "`theta_min` must be above 0": lambda f: f.incremental.learn_adaptive(ONE, 1, 0),
    "`theta_min` must be at least 0,": lambda f: f.incremental.learn_adaptive(
        ONE, 1, -1
    ),
    "`theta_min` must be at most 1,": lambda f: f.incremental.learn_adaptive(ONE, 1, 2),
    "`phi` must be at least 0,": lambda f: f.incremental.learn_adaptive(ONE, 1, 1, -1),
    "`phi` must be at most 1,": lambda f: f.incremental.learn_adaptive(ONE, 1, 1, 2),
    "`k` must be at least 1,": lambda _: variants.knefmnn(0),
    "row 0: wrong width: its length is 1": lambda f: f.incremental.learn(
        ONE, 1, 1, WIDE
    ),
    "row 0: wrong width: its length is 2": lambda f: f.classifier.winners(MODEL, *WIDE),
    "row 0: wrong width: .* width 2": lambda f: f.variants.learn(ONE, FMNN, 1, 1, WIDE),
    "row 0, column 1: .* an interval; GFMM": lambda f: f.variants.learn(
        [Box((0, 0), (0, 1), "a")], FMNN, 1
    ),
    "row 0, column 0: .* a missing value;": lambda f: f.variants.learn(
        [point([None], "a")], FMNN, 1
    ),
    "row 0: the label is missing": lambda f: f.variants.learn([point([0])], FMNN, 1),
    "row 1: the label is missing": lambda _: pruning.prune(MODEL, [*ONE, point([0])]),
    "there are no rows": lambda _: pruning.prune(MODEL, []),
    "`threshold` must be at least 0,": lambda _: pruning.prune(MODEL, ONE, -1),
    "`threshold` must be at most 1,": lambda _: pruning.prune(MODEL, ONE, 2),
}


@pytest.mark.parametrize("message", FAULTS)
def test_an_error_names_its_cause(form, message):
    with pytest.raises(InputError, match=f"^{message}"):
        FAULTS[message](form)


NARROW, LOPSIDED = point([0]), Box((0,), (0, 0))


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (str, [LOPSIDED]),
        (check_patterns, [[LOPSIDED]]),
        (on_a_line, [[0], "ab"]),
        (pruning.records, [[NARROW], [NARROW], [0, 0]]),
        (formulas.fits, [NARROW, point([0, 0]), 1]),
        (formulas.simpson_membership, [NARROW, NARROW, [1, 1]]),
    ],
)
def test_the_longer_argument_is_never_cut_to_fit(function, arguments):
    with pytest.raises(ValueError):  # noqa: PT011 (the words are Python's own)
        function(*arguments)
