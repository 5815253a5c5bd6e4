from fractions import Fraction

import pytest

from reference import InputError
from reference.estimators.gamma import GammaClassifier
from reference.estimators.selectors import ENN
from reference.evaluation import Split
from reference.experiments import Selection, validate

# Row 4 is noise: the only b, and among the a's. Row 0 is tested, and equals it.
X, Y = [[2], [0], [1], [3], [2]], "aaaab"
SPLITS = [Split([1, 2, 3, 4], [0])]


def test_the_model_learns_from_the_rows_kept():
    selector = ENN(dissimilarity="euclidean")
    plain = validate(GammaClassifier(), X, Y, SPLITS)
    edited = validate(GammaClassifier(), X, Y, iter(SPLITS * 2), selector=selector)
    assert (plain.accuracy, plain.selection, edited.accuracy) == (0, None, 1)
    assert edited.selection == Selection(8, 6, Fraction(3, 4), {"b": 2})
    assert not hasattr(selector, "sample_indices_")


def test_the_selector_never_sees_a_tested_row():
    seen = set()
    selector = ENN(dissimilarity=lambda a, b: seen.update(a, b) or 1)
    validate(GammaClassifier(), [[9], *X[1:]], Y, SPLITS, selector=selector)
    assert seen == {0, 1, 2, 3}


def test_selecting_nothing_is_an_error_that_names_the_fold():
    splits = [*SPLITS, Split([3, 4], [0])]
    with pytest.raises(InputError, match=r"no instance selected: .* rows of fold 2"):
        validate(GammaClassifier(), X, Y, splits, selector=ENN(dissimilarity="gbs"))


def test_an_error_of_the_selector_names_the_row_of_the_whole_set():
    with pytest.raises(InputError, match="row 4, column 0"):
        validate(GammaClassifier(), [*X[:4], [None]], Y, SPLITS, selector=ENN())
