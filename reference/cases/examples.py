"""The examples in a docstring, each under the label or the mark that introduces it."""

import doctest
import importlib
import re
import symtable
import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from reference import index

# Under a label of one of these kinds, an example has the results that the paper prints.
PRINTED = ("Example", index.WORKED_EXAMPLE, "Table")


@dataclass
class Passage:
    """A paragraph with a label or a mark, and the unlabelled paragraphs after it.

    `items` are those of its label, or those in which an erratum finds an error.
    `parts` are its prose and its statements, in order.
    """

    entry: index.Entry
    opening: str
    items: list[index.Item]
    parts: list[str | doctest.Example] = field(default_factory=list)

    @property
    def statements(self) -> list[doctest.Example]:
        return [part for part in self.parts if isinstance(part, doctest.Example)]

    @property
    def is_erratum(self) -> bool:
        return self.opening.startswith("Erratum")

    @property
    def is_printed(self) -> bool:
        """Whether it is the paper's own example, and not one of ours."""
        return not self.is_erratum and any(item.kind in PRINTED for item in self.items)


@dataclass(frozen=True)
class Run:
    """What each statement of a passage gave, and whether that was expected.

    `setup` has the earlier statements of the docstring that define its variables.
    """

    passage: Passage
    setup: list[doctest.Example]
    outputs: list[str]
    verdicts: list[bool]


def passages(entry: index.Entry) -> list[Passage]:
    """The passages of a docstring that have something to run."""
    found: list[Passage] = []
    for paragraph in entry.docstring.split("\n\n"):
        opening, _, text = paragraph.partition(": ")
        items = index.label(paragraph)[1]
        if opening == "Erratum":
            place = index.erratum(" ".join(text.split())).place
            opening, items = f"Erratum, {place}", index.label(f"{place}:")[1]
        if items or opening in index.MARKS or not found:
            found.append(Passage(entry, opening, items))
        if paragraph.startswith(">>> "):
            found[-1].parts += doctest.DocTestParser().get_examples(paragraph)
        else:
            found[-1].parts.append(paragraph)
    return [passage for passage in found if passage.statements]


def run(entry: index.Entry) -> list[Run]:
    """Run a docstring from its start, since a passage may build on those before it."""
    variables = dict(vars(importlib.import_module(entry.module)))
    runs, earlier = [], list[doctest.Example]()
    for passage in passages(entry):
        recorder = _Recorder()
        test = doctest.DocTest(passage.statements, {}, entry.path, None, None, None)
        test.globs = variables
        recorder.run(test, clear_globs=False)
        setup = _setup(earlier, passage.statements)
        runs.append(Run(passage, setup, recorder.outputs, recorder.verdicts))
        earlier += passage.statements
    return runs


def _setup(
    earlier: Sequence[doctest.Example], statements: Sequence[doctest.Example]
) -> list[doctest.Example]:
    """The earlier statements that give a value to a name that these ones use."""
    needed, setup = set[str](), list[doctest.Example]()
    for is_own, group in (True, statements), (False, earlier):
        for statement in reversed(group):
            symbols = symtable.symtable(statement.source, "", "exec").get_symbols()
            defined = {symbol.get_name() for symbol in symbols if symbol.is_local()}
            if is_own or needed & defined:
                needed |= set(re.findall(r"\w+", statement.source))
                needed -= defined
                if not is_own:
                    setup.insert(0, statement)
    return setup


class _Recorder(doctest.DocTestRunner):
    """Keeps each statement's output, where doctest would print only the failures."""

    def __init__(self) -> None:
        super().__init__(verbose=False, optionflags=doctest.ELLIPSIS)
        self.outputs: list[str] = []
        self.verdicts: list[bool] = []

    def report_success(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.outputs.append(example.want if example.exc_msg else got)
        self.verdicts.append(True)

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.outputs.append(got)
        self.verdicts.append(False)

    def report_unexpected_exception(
        self, out: Any, test: Any, example: Any, exc_info: Any
    ) -> None:
        error = "".join(traceback.format_exception_only(exc_info[1]))
        self.report_failure(out, test, example, error)
