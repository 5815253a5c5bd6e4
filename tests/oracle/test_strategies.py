"""The strategies for a user's own Hypothesis tests."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.oracle import check, strategies
from reference.oracle.contracts import CONTRACTS


@pytest.mark.parametrize("name", CONTRACTS)
@settings(max_examples=5)
@given(st.data())
def test_a_drawn_case_is_one_that_check_takes(name, data):
    case = data.draw(strategies.cases(name))
    assert check(name, CONTRACTS[name].solve, cases=[case]).remarks == []


@given(strategies.labelled_rows(strategies.grid(0, 1, 4), most=5))
def test_rows_lie_on_their_grid_and_have_labels(rows):
    X, y = rows
    assert 1 <= len(X) == len(y) <= 5
    assert set(X) <= {0, 0.25, 0.5, 0.75, 1}
    assert set(y) <= {1, 2, 3}
