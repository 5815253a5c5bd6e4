import pickle

import pytest

from reference import InputError
from reference.common.errors import InputWarning, collected_warnings, owned_by, warn


class Outer:
    pass


class Inner:
    pass


def test_the_innermost_estimator_owns_an_error_in_any_process():
    with pytest.raises(InputError) as caught, owned_by(Outer()), owned_by(Inner()):
        raise InputError("`k` is too large", 3, 1)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.owner, error.row, error.column) == ("Inner", 3, 1)
    assert error.cause == "`k` is too large"


def test_an_error_has_no_owner_at_first():
    assert InputError("there are no rows").owner is None


def test_a_warning_is_given_unless_it_is_collected():
    with collected_warnings() as kept:
        warn(InputWarning("inside"))
    with pytest.warns(InputWarning, match="outside"):
        warn(InputWarning("outside"))
    assert list(map(str, kept)) == ["inside"]


def test_a_warning_points_at_the_line_that_gave_it():
    with pytest.warns(InputWarning) as issued:
        warn(InputWarning("it is empty"))
    assert issued[0].filename == __file__
