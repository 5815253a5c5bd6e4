"""Stopping cleanly on Ctrl-C, SIGTERM or SIGHUP.

Each is raised as a KeyboardInterrupt, so that every block that started a worker or a
user's program ends it on the way out.
"""

import multiprocessing
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]
# The signals that have arrived during the present command.
received: list[int] = []


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Handle the signals within this block, except any that nohup has turned off."""
    received.clear()
    others = set(multiprocessing.active_children())

    def stop(number: int, frame: FrameType | None) -> None:
        received.append(number)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        # An exception inside the pool's own code can leave a lock held for ever. There
        # the pool raises an error by itself, when it finds that its workers are gone.
        stack = (
            f.f_globals.get("__name__", "") for f, _ in traceback.walk_stack(frame)
        )
        if not any(module.startswith("concurrent.futures") for module in stack):
            raise KeyboardInterrupt

    before = {}
    if threading.current_thread() is threading.main_thread():
        heeded = [s for s in _SIGNALS if signal.getsignal(s) != signal.SIG_IGN]
        before = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if received:
            raise KeyboardInterrupt


def leave_signals_to_the_parent() -> None:
    """Ctrl-C reaches a worker too. It must ignore that, or it would print a trace."""
    for number in _SIGNALS:
        if callable(signal.getsignal(number)):
            ignored = number == signal.SIGINT
            signal.signal(number, signal.SIG_IGN if ignored else signal.SIG_DFL)
