"""Processor time and peak memory of a call."""

import time
import tracemalloc


def seconds(call, repeats=5):
    """The least of several runs, since other work can only add to the time."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return min(times)


def peak_bytes(call):
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
