import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma import coding, shortcuts

ROW = st.lists(st.integers(-999, 999).map(lambda n: n / 100), min_size=2, max_size=2)


@given(
    st.lists(ROW, min_size=1, max_size=4),
    ROW,
    st.sampled_from([{}, {"decimals": 1}, {"levels": 4}]),
)
def test_both_forms_code_alike(x, y, options):
    scales = coding.feature_scales(x, **options)
    assert shortcuts.integers(y, scales) == coding.integers(y, scales)


def test_a_query_is_checked():
    with pytest.raises(InputError, match="wrong width"):
        shortcuts.integers([1], coding.feature_scales([[1, 2]]))
