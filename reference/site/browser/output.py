"""What the reader's code prints, and its errors."""

import io
import traceback
from collections.abc import Callable

FILE = "<your code>"
_MOST_SHOWN = 20_000


class Output(io.StringIO):
    """Keeps the start of the output, so that an endless loop cannot fill the memory."""

    report: Callable[[str], object] = staticmethod(len)

    def write(self, text: str) -> int:
        if (room := _MOST_SHOWN - self.tell()) > 0:
            kept = f"{text[:room]}\n(The rest is cut.)\n" if text[room - 1 :] else text
            super().write(kept)
            self.report(kept)
        return len(text)


def error_message(error: BaseException) -> str:
    """The error's message, with the last line of the reader's code in its traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    place = f"Error in line {lines[-1]}:\n" if lines else ""
    return place + "".join(traceback.format_exception_only(error))
