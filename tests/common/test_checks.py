"""Each check passes what is sound, and else names the cause and the place."""

import pickle
from decimal import Decimal
from fractions import Fraction

import pytest

from reference import InputError
from reference.common import checks
from reference.common.extras import require_extra
from tests.errors import message_of

MISSING = "the value is missing, and this method has no rule for missing values"


@pytest.mark.parametrize(
    "check", [checks.check_width, checks.check_bits, checks.check_numbers]
)
def test_rows_share_one_width(check):
    assert check([[0, 1, 1]]) == check([[0, 1, 1], [1, 0, 0]], 3) == 3
    assert check([], 4) == 4
    assert message_of(check, []) == "there are no rows"
    assert message_of(check, [[0, 1], [1, 0], [1]]) == (
        "row 2: ragged rows: its length is 1, but the first row's length is 2"
    )
    assert message_of(check, [[0, 1]], 3) == (
        "row 0: wrong width: its length is 2, but the model learned from width 3"
    )


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (2, "2 is not a bit (0 or 1)"),
        (0.5, "0.5 is not a bit (0 or 1)"),
        ("1", "'1' is text, not a number"),
        (None, MISSING),
    ],
)
def test_what_is_no_bit(value, cause):
    patterns = [[0, 1, 0], [1, 1, value]]
    assert message_of(checks.check_bits, patterns) == f"row 1, column 2: {cause}"


@pytest.mark.parametrize("missing", [False, True])
@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (float("nan"), "nan is not a finite number"),
        (Decimal("-Infinity"), "-Infinity is not a finite number"),
        (Decimal("1e1001"), "the exponent of 1E+1001 is beyond ±1000"),
        (Decimal("1e-1001"), "the exponent of 1E-1001 is beyond ±1000"),
        ("1.5", "'1.5' is text, not a number"),
        (1j, "1j is not an int, float, Fraction or Decimal"),
    ],
)
def test_what_is_no_number(value, cause, missing):
    message = message_of(checks.check_numbers, [[0, value]], missing=missing)
    assert message == f"row 0, column 1: {cause}"


def test_numbers_may_be_of_any_kind_and_size():
    row = [10**400, 5e-324, Fraction(1, 3), Decimal("1e1000"), Decimal("1e-1000")]
    assert checks.check_numbers([row]) == 5


def test_a_value_may_be_missing_only_where_the_method_says_so():
    assert checks.check_numbers([[1, None]], missing=True) == 2
    message = message_of(checks.check_numbers, [[1, None]])
    assert message == f"row 0, column 1: {MISSING}"


def test_each_row_needs_a_label_and_only_none_is_no_label():
    checks.check_labels([0, -1, ""], 3)
    assert message_of(checks.check_labels, "ab", 3) == "there are 2 labels for 3 rows"
    assert message_of(checks.check_labels, [0, None], 2) == (
        "row 1: the label is missing, and this method needs it"
    )


@pytest.mark.parametrize("check", [checks.check_integer, checks.check_number])
def test_a_parameter_may_reach_its_bounds_but_not_pass_them(check):
    check("k", 1, 1, 5)
    check("k", 5, 1, 5)
    assert message_of(check, "k", 0, 1, 5) == "`k` must be at least 1, not 0"
    assert message_of(check, "k", 6, 1, 5) == "`k` must be at most 5, not 6"


@pytest.mark.parametrize("value", [True, 2.0, "2", None])
def test_what_is_no_whole_number(value):
    message = message_of(checks.check_integer, "k", value, 0)
    assert message == f"`k` must be a whole number, not {value!r}"


@pytest.mark.parametrize("value", [True, float("inf"), "2", None])
def test_what_is_no_finite_number(value):
    message = message_of(checks.check_number, "theta", value)
    assert message == f"`theta` must be a finite number, not {value!r}"


@pytest.mark.parametrize("value", ["onion", ["union"]])
def test_a_wrong_choice_is_shown_the_right_ones(value):
    choices = {"intersection": min, "union": max}
    checks.check_choice("how", "union", choices)
    assert message_of(checks.check_choice, "how", value, choices) == (
        f"`how` must be one of intersection, union, not {value!r}"
    )


def test_a_job_may_reach_its_limit_and_past_it_is_told_what_to_raise():
    checks.check_limit("max_rows", 0, 0, "rows")
    assert message_of(checks.check_limit, "max_rows", 1000, 1001, "rows") == (
        "there are 1,001 rows, and the limit is 1,000. To go on anyway, which may "
        "take much time or memory, raise `max_rows`"
    )
    assert message_of(checks.check_limit, "max_rows", -1, 0, "rows") == (
        "`max_rows` must be at least 0, not -1"
    )


def test_an_absent_extra_is_named_with_the_way_to_install_it():
    require_extra("pytest", "test", "the tests")
    assert message_of(require_extra, "no_such_module", "plot", "pictures") == (
        "the 'plot' extra is needed for pictures; install it with "
        'pip install ".[plot]" in a clone'
    )


def test_an_error_comes_back_whole_from_another_process():
    error = pickle.loads(pickle.dumps(InputError("no bit", row=3, column=0)))
    assert (error.args, str(error)) == (("no bit",), "row 3, column 0: no bit")


def test_rows_need_a_feature():
    assert checks.check_features(1) == 1
    with pytest.raises(InputError, match=r"^the rows have no features$"):
        checks.check_features(0)


@pytest.mark.parametrize("value", [0, 1, -0.5, 1.5])
def test_a_share_is_strictly_between_0_and_1(value):
    checks.check_share("alpha", 0.5)
    with pytest.raises(InputError, match=rf"^`alpha` .* 0 and 1, not {value}$"):
        checks.check_share("alpha", value)
