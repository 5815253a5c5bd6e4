"""A candidate in a process of its own, which answers a JSON line with a JSON line."""

import json
import os
import queue
import reprlib
import shlex
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, cast

from reference.common.errors import InputError
from reference.oracle.candidates import Candidate, Fault, in_python
from reference.oracle.contract import Answer, Case, Contract, Undecided

# The longest correct answer is a few million bytes.
MAX_LINE_BYTES = 32_000_000


@dataclass(frozen=True)
class Program:
    """A program in any language for `check` to test, given by its `command`.

    The command is one string or a list of words, and is run without a shell. The
    program gets a case on each line of standard input, and must write the answer as one
    line of JSON and flush it.
    """

    command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


@dataclass(frozen=True)
class PythonProgram:
    """A function or estimator, named as MODULE:NAME, to run in a process of its own."""

    target: str


def asking(
    contract: Contract, candidate: Any, timeout: float
) -> AbstractContextManager[Candidate]:
    """A way to ask any kind of candidate, which lasts until the `with` block ends."""
    if isinstance(candidate, PythonProgram):
        return _python_program(contract.name, candidate.target, timeout)
    if not isinstance(candidate, Program):
        return nullcontext(in_python(contract, candidate, timeout))
    command = candidate.command
    if isinstance(command, str):
        # A Windows path has backslashes, which must not be read as escapes.
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        lexer.escape = "" if sys.platform == "win32" else "\\"
        try:
            command = list(lexer)
        except ValueError as error:
            raise InputError(f"`command` cannot be split into words: {error}") from None
    words = [command] if isinstance(command, os.PathLike) else command
    return program([os.fspath(word) for word in words], timeout)


@contextmanager
def program(arguments: Sequence[str], timeout: float) -> Iterator[Candidate]:
    """Run a program, restarting it after a fault, and end it and its children."""
    if not arguments:
        raise InputError("the command is empty")
    conversation = _Conversation(arguments, timeout)

    def ask(case: Case, large: bool) -> Answer:
        nonlocal conversation
        if conversation.has_ended:
            conversation = _Conversation(arguments, timeout)
        return conversation.ask(case)

    try:
        yield Candidate(ask, restart=lambda: conversation.end())
    finally:
        conversation.end()


@contextmanager
def _python_program(contract: str, target: str, timeout: float) -> Iterator[Candidate]:
    root = Path(__file__).parent.parent.parent
    start = f"import sys; sys.path.append({str(root)!r}); import reference.oracle.serve"
    code = f"{start}; reference.oracle.serve.main(*sys.argv[1:])"
    with program([sys.executable, "-c", code, contract, target], timeout) as server:

        def request(**message: Any) -> Any:
            ((kind, content),) = server.ask(message, False).items()
            if kind == "answer":
                return content
            errors = {"fault": Fault, "undecided": Undecided, "input": InputError}
            raise errors[kind](*content)

        yield Candidate(
            ask=lambda case, large: request(case=case, large=large),
            is_estimator=request,  # the server answers so to an empty message
            restart=server.restart,
        )


class _Conversation:
    """One run of a program, with threads that keep its pipes from blocking."""

    def __init__(self, arguments: Sequence[str], timeout: float) -> None:
        try:
            process = subprocess.Popen(
                arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            cause = f"cannot start {arguments[0]!r}: {error.strerror}"
            raise InputError(cause) from None
        self._process, self._timeout, self.has_ended = process, timeout, False
        pipes = [process.stdin, process.stdout, process.stderr]
        self._input, self._output, self._errors = cast(list[IO[bytes]], pipes)
        self._answers: queue.Queue[bytes] = queue.Queue()
        self._last_errors: deque[bytes] = deque(maxlen=5)
        self._asked = self._answered = 0
        self._readers = [_started(self._read_answers), _started(self._read_errors)]

    def ask(self, case: Case) -> Answer:
        if 0 < self._asked < self._answered:
            raise self._fault("flooded", "it wrote more lines than it was given cases")
        self._asked += 1
        _started(self._write, json.dumps(case).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except queue.Empty:
            raise self._fault(
                "hung",
                f"no answer came in {self._timeout:g} s. Is each answer ended with a "
                "newline and flushed? A longer `timeout` gives more time",
            ) from None
        if not line:
            raise self._fault("crashed", f"it {self._ending()} without an answer")
        if len(line) > MAX_LINE_BYTES:
            raise self._fault("flooded", f"a line ran past {MAX_LINE_BYTES:,} bytes")
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            shown = reprlib.repr(line.decode(errors="replace").strip())
            raise self._fault(
                "wrong shape",
                f"{shown} is not JSON. Only answers may go to standard output",
            ) from None

    def end(self) -> None:
        if self.has_ended:
            return
        self.has_ended = True
        _kill_session(self._process)
        self._process.wait()
        for reader in self._readers:
            reader.join(1)
        # If a reader goes on, a process that left the session still holds the pipes.
        if not any(reader.is_alive() for reader in self._readers):
            for pipe in self._input, self._output, self._errors:
                with suppress(OSError):
                    pipe.close()

    def _write(self, line: bytes) -> None:
        with suppress(OSError, ValueError):  # it has ended, and reading will show that
            self._input.write(line)
            self._input.flush()

    def _read_answers(self) -> None:
        """Read until the end, or until the program is two lines ahead of its cases."""
        while self._answered <= self._asked + 1:
            line = self._output.readline(MAX_LINE_BYTES + 1)
            self._answered += bool(line)
            self._answers.put(line)
            if not line:
                break

    def _read_errors(self) -> None:
        """Keep standard error flowing, or a talkative program would block on it."""
        while line := self._errors.readline(200):
            self._last_errors.append(line)

    def _ending(self) -> str:
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"ended with status {status}"

    def _fault(self, kind: str, detail: str) -> Fault:
        self.end()
        if errors := b"".join(self._last_errors).decode(errors="replace").strip():
            detail += f"\nIts standard error ends:\n{errors}"
        return Fault(kind, detail)


def _kill_session(process: subprocess.Popen[bytes]) -> None:
    """End a program and all that it started, which share its session."""
    if sys.platform == "win32":
        process.kill()
        return
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    # A child such as `timeout` makes a group of its own, which only Linux can list.
    for pid in (int(path.name) for path in Path("/proc").glob("[0-9]*")):
        with suppress(ProcessLookupError, PermissionError):
            if os.getsid(pid) == process.pid:
                os.kill(pid, signal.SIGKILL)


def _started(function: Any, *arguments: Any) -> threading.Thread:
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread
