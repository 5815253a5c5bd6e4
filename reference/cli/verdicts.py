"""What `run` says of an example, of a theorem, and of a paper's shortcuts."""

import doctest
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reference import index
from reference.cases.examples import Run
from reference.cases.theorems import Theorem
from reference.estimators import forms


@dataclass(frozen=True)
class Verdict:
    """Whether an `item` has `passed`, in a `summary`, with the `working` behind it.

    `code` names the function that was run.
    """

    item: str
    code: str
    passed: bool
    summary: str
    working: list[str]


def judge_example(run: Run) -> Verdict:
    """An example's text and computation, and whether it gave what it should."""
    passage, passed = run.passage, all(run.verdicts)
    item, code = passage.opening, passage.entry.short_path
    if passage.is_printed:
        subject, expected = "it", "what the paper prints"
    elif passage.is_erratum:
        subject, expected = "it", "our correction"
    else:
        item, subject = (
            _opening(passage.entry),
            f"our example of {passage.entry.name or code}",
        )
        expected = "what we expect"
    summary = f"{subject} {'gives' if passed else 'does not give'} {expected}"
    working, setup = [], run.setup
    results = zip(run.outputs, run.verdicts, strict=True)
    for part in passage.parts:
        if isinstance(part, str):
            working += ["", *part.splitlines(), ""]
            continue
        output, is_right = next(results)
        working += [line for statement in [*setup, part] for line in _typed(statement)]
        working += output.splitlines()
        if not is_right:
            working += [f"!!! It should give {expected}:", *part.want.splitlines()]
        setup = []
    return Verdict(_short(item), code, passed, summary, _spaced(working))


def judge_theorem(
    entry: index.Entry, theorem: Theorem, without: Sequence[str] = ()
) -> Verdict:
    """A theorem on all its small cases. `without` a hypothesis, it may rightly fail."""
    working = ["", *entry.docstring.partition("\n\n")[0].splitlines(), ""]
    for name, code in theorem.hypotheses().items():
        working.append(f"{'Dropped' if name in without else 'Assumed'} {name}: {code}")
    item = _short(_opening(entry))
    try:
        finding = theorem.check(without)
    except Exception as error:  # an edited formula can raise anything
        return Verdict(
            item, entry.short_path, False, f"it stops with {error!r}", working
        )
    if finding.counterexample:
        summary = "it is false"
        if without:
            summary += f" without the hypothesis {' and '.join(map(repr, without))}"
        working += ["", "The smallest counterexample, and what the statement computes:"]
        values = theorem.worked_out(finding.counterexample, without)
        working += [f"    {name} = {value!r}" for name, value in values.items()]
        passed = bool(without)
    else:
        passed = finding.met > 0
        met = f" that meet its hypotheses, of {finding.tried:,}"
        summary = (
            f"it holds in all {finding.met:,} cases"
            f"{met if finding.met < finding.tried else ''} with {theorem.size}"
        )
        if without:
            summary = f"no counterexample was found, since {summary}"
    return Verdict(item, entry.short_path, passed, summary, _spaced(working))


def judge_forms(paper: str) -> Iterator[Verdict]:
    """Whether each of the paper's methods still agrees with its shortcut."""
    for kind in forms.classes_of(index.package_of(paper)):
        passed = not forms.is_edited(kind)
        agrees = "agrees with" if passed else "has been edited, and differs from"
        summary = f"its literal form {agrees} its shortcut"
        yield Verdict(kind.__name__, "", passed, summary, [])


def _opening(entry: index.Entry) -> str:
    """The function's first label, of the paper that was asked for if it has one."""
    paragraphs = entry.docstring.split("\n\n")
    if entry.items:
        paragraphs = [p for p in paragraphs if entry.items[0] in index.label(p)[1]]
    return paragraphs[0].partition(": ")[0]


def _short(opening: str) -> str:
    """A label without the name of its paper, which the user has just given."""
    return re.sub(rf"^({'|'.join(index.PAPERS.values())}) ", "", opening)


def _typed(statement: doctest.Example) -> list[str]:
    first, *rest = re.sub(r" +# doctest:.*", "", statement.source).splitlines()
    return [f">>> {first}", *(f"... {line}" for line in rest)]


def _spaced(lines: list[str]) -> list[str]:
    """The lines, with one empty line between paragraphs and at each end."""
    return ["", *re.sub(r"\n{3,}", "\n\n", "\n".join(lines).strip()).splitlines(), ""]
