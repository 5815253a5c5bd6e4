"""What bad input is told."""

import pytest

from reference import InputError


def message_of(call, *arguments, **keywords):
    """The whole message of the `InputError` that the call must raise."""
    with pytest.raises(InputError) as caught:
        call(*arguments, **keywords)
    return str(caught.value)
