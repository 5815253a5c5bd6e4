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


def in_turns(*calls, repeats=5):
    """The `seconds` of each call. They take turns, so a busy spell slows them alike."""
    turns = [[seconds(call, repeats=1) for call in calls] for _ in range(repeats)]
    return [min(times) for times in zip(*turns, strict=True)]


def peak_bytes(call):
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
