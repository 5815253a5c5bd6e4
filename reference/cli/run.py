"""Run a paper's examples and theorems, or only those of one item."""

import argparse
import textwrap
from collections.abc import Iterable, Iterator

from reference import index
from reference.cases import examples
from reference.cases.theorems import THEOREMS
from reference.cli import items
from reference.cli.output import print_json, print_lines, program_name
from reference.cli.verdicts import Verdict, judge_example, judge_forms, judge_theorem
from reference.common.errors import InputError


def add_options(parser: argparse.ArgumentParser) -> None:
    items.add_options(parser)
    parser.add_argument(
        "--without",
        metavar="HYPOTHESIS",
        action="append",
        default=[],
        type=lambda name: name.lower().replace("-", "_").replace(" ", "_"),
        help="drop this hypothesis of a theorem, and find the smallest counterexample",
    )


def run(options: argparse.Namespace) -> int:
    paper, wanted = options.paper, " ".join(options.item)
    verdicts: Iterable[Verdict]
    if options.without:
        verdicts = _without(paper, wanted, options.without)
    else:
        verdicts = _of_item(paper, wanted) if wanted else _of_paper(paper)
    if not options.json and not wanted and paper in items.WITHOUT_EXAMPLES:
        print(items.WITHOUT_EXAMPLES[paper], end="\n\n")
    reached: list[Verdict] = []
    for verdict in verdicts:
        if not options.json:
            print_lines(_in_full(verdict, not reached) if wanted else [_line(verdict)])
        reached.append(verdict)
    failed = [verdict for verdict in reached if not verdict.passed]
    if options.json:
        print_json(reached)
    elif not wanted or (failed and len(reached) > 1):
        print_lines(_summary(paper, reached, failed))
    return 1 if failed else 0


def _of_paper(paper: str) -> Iterator[Verdict]:
    """Everything. All our own examples of one function share a line."""
    for entry in items.labelled(paper):
        yield from _theorems(entry)
        runs = examples.run(entry)
        ours = [r for r in runs if not (r.passage.is_printed or r.passage.is_erratum)]
        if ours:
            first_failure = next((r for r in ours if not all(r.verdicts)), ours[0])
            yield judge_example(first_failure)
        yield from (judge_example(r) for r in runs if r not in ours)
    yield from judge_forms(paper)


def _of_item(paper: str, wanted: str) -> list[Verdict]:
    """One of the paper's examples with its errata, or else all that the item has."""
    found = items.find(paper, wanted)
    runs = {entry.path: examples.run(entry) for entry in found.entries}
    every = [r for entry_runs in runs.values() for r in entry_runs]
    named = [
        r for r in every if r.passage.is_printed and found.items & {*r.passage.items}
    ]
    if wanted.lower() in items.MARKS:
        mark = items.MARKS[wanted.lower()]
        verdicts = [
            judge_example(r) for r in every if r.passage.opening.startswith(mark)
        ]
    elif wanted.lower() == items.EXAMPLES:
        printed = [r for r in every if r.passage.is_printed]
        verdicts = [judge_example(r) for r in printed or every]
    elif named:
        verdicts = [*map(judge_example, named), *_errata(paper, found.items, set())]
    else:
        verdicts = []
        for entry in found.entries:
            verdicts += [*_theorems(entry), *map(judge_example, runs[entry.path])]
        verdicts += _errata(paper, found.items, set(runs))
    if not verdicts:
        raise InputError(
            f"{wanted!r} has no small example to run. `{program_name()} run {paper}` "
            "runs all that there are, and `reproduce` runs a paper's experiments"
        )
    return verdicts


def _errata(paper: str, named: frozenset[index.Item], done: set[str]) -> list[Verdict]:
    """The errata on these items, in any function but those that are `done`."""
    return [
        judge_example(r)
        for entry in index.entries(paper)
        if entry.path not in done and "Erratum" in dict(entry.marks)
        if any(named & {*p.items} for p in examples.passages(entry))
        for r in examples.run(entry)
        if r.passage.is_erratum and named & {*r.passage.items}
    ]


def _theorems(entry: index.Entry) -> list[Verdict]:
    return [judge_theorem(entry, t) for t in THEOREMS if t.path == entry.path]


def _without(paper: str, wanted: str, names: list[str]) -> list[Verdict]:
    """Each form of the item's theorem that has these hypotheses, without them."""
    entries = items.find(paper, wanted).entries if wanted else []
    stated = [(e, t) for e in entries for t in THEOREMS if t.path == e.path]
    if not stated:
        raise InputError(
            "--without needs a lemma or a theorem, as in "
            f"`{program_name()} run lernmatrix theorem 1 --without unseen`"
        )
    verdicts = [
        judge_theorem(entry, theorem, names)
        for entry, theorem in stated
        if set(names) <= set(theorem.hypotheses())
    ]
    if not verdicts:
        known = dict.fromkeys(name for _, t in stated for name in t.hypotheses())
        unknown = next(name for name in names if name not in known)
        listed = ", ".join(known) or "none"
        raise InputError(f"{wanted!r} has no hypothesis {unknown!r}; it has {listed}")
    return verdicts


def _line(verdict: Verdict) -> str:
    mark = "ok" if verdict.passed else "FAILED"
    return f"{mark:<7}{verdict.item}: {verdict.summary}"


def _in_full(verdict: Verdict, is_first: bool) -> Iterator[str]:
    if not is_first:
        yield ""
    yield f"── {verdict.code}"
    yield from verdict.working
    yield textwrap.fill(f"{_line(verdict)}.", 88, subsequent_indent=" " * 7)


def _summary(
    paper: str, reached: list[Verdict], failed: list[Verdict]
) -> Iterator[str]:
    if failed:
        names = "; ".join(dict.fromkeys(verdict.item for verdict in failed))
        yield "\n" + textwrap.fill(
            f"{len(failed)} of {len(reached)} failed: {names}.", 88
        )
    else:
        yield f"\nAll {len(reached)} passed."
    example = (failed or reached)[0].code or "ITEM"
    yield f"To see the working: {program_name()} run {paper} {example}"
