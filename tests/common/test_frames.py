from types import SimpleNamespace

import pytest

from reference import InputError
from reference.common.accuracy import accuracy


def test_a_frame_is_not_scored_by_the_names_of_its_columns():
    frame = SimpleNamespace(columns=["c"])
    for labels in (frame, ["c"]), (["c"], frame):
        with pytest.raises(InputError, match=r"^labels must be one .* data frame$"):
            accuracy(*labels)
