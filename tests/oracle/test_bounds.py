"""A candidate in our own process cannot hang it or fill the machine."""

import signal
import sys
import time

import pytest

from reference.oracle.bounds import MORE_BYTES, OutOfTime, within_bounds

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="the bounds are Linux's"
)


def test_an_endless_loop_is_interrupted():
    with pytest.raises(OutOfTime), within_bounds(0.05):
        any(False for _ in iter(int, 1))


def test_a_sleep_is_interrupted_and_the_callers_timer_goes_on():
    signal.setitimer(signal.ITIMER_REAL, 500)
    with pytest.raises(OutOfTime), within_bounds(0.05):
        time.sleep(600)
    assert signal.setitimer(signal.ITIMER_REAL, 0)[0] > 400


def test_too_much_memory_is_refused_only_within_the_bounds():
    with pytest.raises(MemoryError), within_bounds(0):
        bytes(MORE_BYTES + 2**28)
    assert len(bytes(MORE_BYTES + 2**28)) > MORE_BYTES  # no page of it is touched
