"""Users' containers. Stand-ins take each branch, and the real libraries follow."""

from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from types import SimpleNamespace
from unittest import mock

import pytest

from reference import InputError, evaluation
from reference.common import inputs
from reference.estimators import ENN, GammaClassifier, LernmatrixTau9, Preprocessor
from reference.experiments import validate
from tests.errors import message_of

A = [[0], [1], [8], [9]]
NAN = float("nan")
NA = type("NAType", (), {})()


@Real.register
class Single:
    """As NumPy's float32, it prints as fewer digits than its value has."""

    def __str__(self):
        return "0.1"


class Column(list):
    def to_numpy(self):
        return list(self)


class Lazy:
    columns = ("u",)


class Frame(list):
    columns = ("u",)


class Series(list):
    """As in pandas, a loop over it widens a float32, and `to_numpy` does not."""

    shape, ndim = (1,), 1

    def to_numpy(self):
        return [Single()]

    def tolist(self):
        return ["as listed"]


class Scalar(list):
    """As an array of no dimensions, it claims that a loop can go over it."""

    ndim = 0


@pytest.mark.parametrize(
    "X",
    [
        SimpleNamespace(
            columns="uv", items=lambda: [("u", Column([1])), ("v", Column([NA]))]
        ),
        SimpleNamespace(get_columns=lambda: [Column([1]), Column([NAN])]),
        SimpleNamespace(toarray=lambda: [[1, NAN]]),
    ],
)
def test_every_kind_of_table_gives_rows(X):
    assert inputs.as_rows(X) == [[1, None]]


def test_an_iterator_gives_rows():
    assert inputs.as_rows(iter([(1, None)])) == [[1, None]]


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (Single(), 0.1),
        (True, 1),
        (Decimal("0.10"), Decimal("0.10")),
        (Fraction(1, 3), Fraction(1, 3)),
        (SimpleNamespace(ndim=0, item=lambda: 2.5), 2.5),
        (NA, None),
        (type("MaskedConstant", (), {})(), None),
        ("word", "word"),
    ],
)
def test_a_value_becomes_one_of_pythons_own(value, plain):
    assert repr(inputs.plain(value)) == repr(plain)


def test_a_parameter_keeps_its_nan_for_the_checks_to_refuse():
    assert inputs.plain_parameter(Column([Single(), NAN])) == [0.1, NAN]


def test_a_series_gives_its_values_as_they_print():
    widened = Series([0.10000000149011612])
    assert inputs.as_rows([widened]) == [[0.1]]
    assert inputs.plain_parameter(widened) == [0.1]
    assert inputs.plain_parameter((Single(),)) == [0.1]
    array = mock.MagicMock(spec=["shape", "__iter__"], shape=(1,))
    array.__iter__.return_value = [Single()]
    assert inputs.plain_parameter(array) == [0.1]


def test_an_array_gives_its_labels_as_pythons_own():
    assert inputs.as_labels(Series([0])) == ["as listed"]


def test_a_span_of_time_is_no_integer():
    span = Integral.register(type("timedelta64", (), {}))()
    assert inputs.plain(span) is span


def test_an_array_as_an_answer_is_not_compared_with_itself():
    array = mock.MagicMock(ndim=1, __ne__=mock.Mock(side_effect=ValueError))
    assert inputs.as_answers([array])[0] is array


def test_absent_labels_are_none():
    assert inputs.as_labels([0, NA, NAN, ""]) == [0, None, None, ""]


def test_features_are_named_as_given_or_by_the_frame_or_by_position():
    assert inputs.feature_names_of(Lazy(), 1, [7]) == ["7"]
    assert inputs.feature_names_of(Lazy(), 1) == ["u"]
    assert inputs.feature_names_of(A, 2) == ["x0", "x1"]
    assert "each of 2 features" in message_of(inputs.feature_names_of, A, 2, ["u"])


@pytest.mark.parametrize(
    ("function", "value", "message"),
    [
        (
            inputs.as_rows,
            Lazy(),
            "a Lazy is not read; make it a data frame of pandas or polars first",
        ),
        (inputs.as_rows, [Frame([1])], "a row must be one sequence, not a Frame"),
        (inputs.as_labels, Frame("ab"), "it is a Frame"),
        (inputs.as_labels, Scalar("a"), "it is a Scalar"),
        (inputs.as_rows, {"u": [1]}, "X must be a sequence of rows, not dict"),
        (inputs.as_rows, [[1], 2], "row 1: 2 is not a row"),
        (inputs.as_labels, dict(enumerate("aabb")), "it is a dict"),
        (inputs.as_labels, {"a", "b"}, "it is a set"),
        (inputs.as_labels, ["a", ["b"]], "row 1: ['b'] cannot be a label"),
    ],
)
def test_what_has_no_order_or_no_rows_is_refused(function, value, message):
    assert message in message_of(function, value)


@pytest.mark.needs("pandas")
class TestPandas:
    def test_holm_reads_a_series_by_position(self):
        import pandas as pd

        verdicts = evaluation.holm(pd.Series([0.04, 0.30, 0.001]).sort_values())
        assert [v.rejected for v in verdicts] == [True, False, False]

    def test_folds_ignore_a_shuffled_index(self):
        import pandas as pd

        X, y = [[k, k * k % 7] for k in range(16)], list("a" * 8 + "b" * 8)
        index = [k * 5 % 16 for k in range(16)]
        frame, series = pd.DataFrame(X, index=index), pd.Series(y, index=index)
        folds = evaluation.density_preserving_folds
        assert (
            folds(frame, series, 4) == folds(frame.to_numpy(), y, 4) == folds(X, y, 4)
        )
        assert evaluation.stratified_k_fold(series) == evaluation.stratified_k_fold(y)
        splits = evaluation.hold_out(series)
        model = LernmatrixTau9()
        assert validate(model, frame, series, splits) == validate(model, X, y, splits)

    def test_singles_are_the_decimals_that_they_print_as(self):
        import numpy as np
        import pandas as pd

        a, b = [0.3, 0.7, 0.9, 0.5, 0.1], [0.1, 0.4, 0.5, 0.0, 0.3]
        # The differences are 2, 3, 4, 5 and -2 tenths, so the two smallest ranks tie.
        for make in np.array, pd.Series:
            test = evaluation.wilcoxon(make(a, dtype="f4"), make(b, dtype="f4"))
            assert (test.w_plus, test.w_minus) == (13.5, 1.5)
        table = pd.DataFrame({"a": np.float32(a), "b": a})
        assert evaluation.friedman(table).mean_ranks == [1.5, 1.5]

    def test_a_missing_true_label_is_refused_as_in_a_list(self):
        import pandas as pd

        said = message_of(evaluation.accuracy, pd.Series(["a", "a", None]), list("aaa"))
        assert said == "row 2: the true label is missing"

    def test_numpy_integers_count_folds(self):
        import numpy as np

        splits = evaluation.stratified_k_fold("aabb", np.int64(2), np.int64(2))
        assert splits == evaluation.stratified_k_fold("aabb", 2, 2)

    def test_a_span_of_time_is_no_number(self):
        import pandas as pd

        X = pd.DataFrame({"t": pd.to_timedelta([1, 2, 8, 9], unit="D")})
        with pytest.raises(InputError, match="row 0, column 0"):
            LernmatrixTau9().fit(X, "aabb")

    def test_nominal_columns_may_be_named(self):
        import pandas as pd

        X = pd.DataFrame({"u": [5, 6], "v": [1, 2]})
        assert Preprocessor(nominal="v").fit_transform(X) == [[5, 1, 0], [6, 0, 1]]


@pytest.mark.parametrize("nominal", [[False, False, True], 2, [2]])
def test_nominal_columns_may_be_flagged_or_counted(nominal):
    coded = Preprocessor(nominal=nominal).fit_transform([[5, 7, 1], [6, 8, 2]])
    assert coded == [[5, 7, 1, 0], [6, 8, 0, 1]]


@pytest.mark.needs("polars")
def test_a_lazy_frame_is_to_be_collected():
    import polars as pl

    lazy = pl.LazyFrame({"u": [0, 1, 8, 9]})
    assert "collect" in message_of(LernmatrixTau9().fit, lazy, "aabb")


@pytest.mark.needs("scipy")
def test_a_sparse_matrix_keeps_its_format_through_a_selector():
    from scipy.sparse import coo_matrix

    X, _ = ENN(k=1).fit_resample(coo_matrix(A), list("aabb"))
    assert (X.format, X.toarray().tolist()) == ("coo", A)


@pytest.mark.needs("sklearn")
def test_no_answer_is_not_cut_down_to_a_real_class():
    from reference.estimators.scikit import ScikitClassifier

    model = ScikitClassifier(GammaClassifier(unknown_threshold=0)).fit(A, list("YYNN"))
    assert model.predict([[-100], [9]]).tolist() == [None, "N"]


def test_rows_are_taken_by_position_in_the_same_kind_of_container():
    class Array(dict):
        shape = (2,)

        def __getitem__(self, key):
            return f"[{key}]"

    rows = mock.MagicMock()
    matrix = SimpleNamespace(tocsr=lambda: rows, format="coo")
    assert inputs.take(matrix, [1]) is rows[[1]].asformat("coo")
    assert inputs.take(SimpleNamespace(iloc=Array()), [1]) == "[[1]]"
    assert (inputs.take(Array(), [1]), inputs.take(Array(), [])) == (
        "[[1]]",
        f"[{slice(0)}]",
    )
    assert (inputs.take(("a", "b"), [1]), inputs.take("ab", [1])) == (("b",), ["b"])
