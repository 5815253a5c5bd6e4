import pytest

from reference import InputError
from reference.common.checks import check_features, check_share


def test_rows_need_a_feature():
    assert check_features(1) == 1
    with pytest.raises(InputError, match=r"^the rows have no features$"):
        check_features(0)


@pytest.mark.parametrize("value", [0, 1, -0.5, 1.5])
def test_a_share_is_strictly_between_0_and_1(value):
    check_share("alpha", 0.5)
    with pytest.raises(InputError, match=rf"^`alpha` .* 0 and 1, not {value}$"):
        check_share("alpha", value)
