"""Test whether methods differ, from their scores on several data sets."""

import argparse
import textwrap
from functools import partial
from typing import TYPE_CHECKING, Any

from reference.cli import options as shared
from reference.cli import plot
from reference.cli.flags import with_flags
from reference.cli.output import (
    escaped,
    fixed,
    print_json,
    print_lines,
    probability,
    remark,
    table,
)
from reference.cli.wording import holm_table
from reference.common.errors import InputError
from reference.datasets.scores import Scores, read_scores
from reference.evaluation import (
    Comparison,
    Friedman,
    friedman,
    holm,
    holm_against_control,
)
from reference.evaluation.signed_rank import MAX_PAIRS, wilcoxon

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_ROLES = {"method": "methods", "data-set": "data sets", "score": "scores"}
_MOST_NAMED = 40
_CAUTION = "Friedman's plain test finds no difference, so read Holm's with caution."


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scores", metavar="SCORES", help="a row for each data set, a column per method"
    )
    parser.add_argument(
        "--lower-is-better", action="store_true", help="for errors, times and the like"
    )
    parser.add_argument(
        "--control",
        metavar="METHOD",
        help="for Holm's and Wilcoxon's tests (default: the best ranked)",
    )
    parser.add_argument(
        "--alpha", type=float, default=0.05, help="default: %(default)s"
    )
    plot.add_option(parser, "Holm's critical-difference diagram")
    shared.add_json(parser)
    shared.add_file_options(parser, target=False)
    group = parser.add_argument_group("a table with a row for each method and data set")
    for role, things in _ROLES.items():
        group.add_argument(
            f"--{role}-column", metavar="COLUMN", help=f"the column of {things}"
        )
    group.add_argument(
        "--where",
        action="append",
        default=[],
        metavar="COLUMN=VALUE",
        help="take only the rows with this value; may be repeated",
    )


def run(options: argparse.Namespace) -> None:
    plot.check(options.plot, options.scores)
    scores = read_scores(
        options.scores,
        drop=options.drop,
        header=options.header,
        encoding=options.encoding,
        where=options.where,
        method_column=options.method_column,
        data_set_column=options.data_set_column,
        score_column=options.score_column,
    )
    for said in scores.remarks:
        remark(f"remark: {with_flags(said, options)}")
    methods, higher = scores.methods, not options.lower_is_better
    plain = friedman(scores.table, higher)
    corrected = friedman(scores.table, higher, tie_correction=True)
    control = _control(options.control, methods, plain)
    comparisons = holm_against_control(
        scores.table, control, higher, alpha=options.alpha
    )
    signed_ranks = _signed_ranks(scores, control, options.alpha)
    if len(scores.table) < 2 * len(methods):
        remark("warning: with under twice as many data sets as methods, p is rough")
    if options.plot:
        diagram = partial(_diagram, scores, plain, control, comparisons, options.alpha)
        plot.save(options.plot, diagram)
    if options.json:
        print_json(
            {
                "methods": methods,
                "data_sets": scores.data_sets,
                "higher_is_better": higher,
                "friedman": plain,
                "friedman_tie_corrected": corrected,
                "control": methods[control],
                "holm": [{**vars(c), "method": methods[c.method]} for c in comparisons],
                "wilcoxon": signed_ranks,
            }
        )
        return
    direction = "higher" if higher else "lower"
    n, k = len(scores.table), len(methods)
    print(f"{k} methods, {n} data sets, {direction} is better")
    print(_listed("methods", methods))
    print(_listed("data sets", scores.data_sets), end="\n\n")
    ranking = sorted(
        zip(plain.mean_ranks, methods, strict=True), key=lambda pair: pair[0]
    )
    print_lines(table(["method", "mean rank"], ([m, fixed(r, 3)] for r, m in ranking)))
    best = [method for rank, method in ranking if rank == ranking[0][0]]
    if len(best) > 1:
        print(f"The best rank is a tie: {escaped(', '.join(best))}.")
    print()
    for name, test in ("without", plain), ("with", corrected):
        figures = f"S = {fixed(test.statistic)}, p = {probability(test.p)}"
        print(f"Friedman {name} tie correction: {figures}")
    print(
        f"\nHolm against {escaped(methods[control])}, two-sided, at α = {options.alpha}"
    )
    print_lines(holm_table(comparisons, methods))
    if plain.p > options.alpha:
        print(_CAUTION)
    if signed_ranks:
        print(f"\nWilcoxon against {escaped(methods[control])}, exact and two-sided")
        print_lines(_wilcoxon_table(signed_ranks))
        print("W+ is the rank sum where the method's score is the higher of the two.")


def _listed(title: str, names: list[str]) -> str:
    """The names taken. The last are always shown, since summaries stand there."""
    if (hidden := len(names) - _MOST_NAMED) > 1:
        names = [*names[: _MOST_NAMED - 5], f"({hidden} more)", *names[-5:]]
    text = f"{title}: {', '.join(map(escaped, names))}"
    return textwrap.fill(text, 88, subsequent_indent="  ", break_on_hyphens=False)


def _diagram(
    scores: Scores,
    test: Friedman,
    control: int,
    comparisons: list[Comparison],
    alpha: float,
) -> "Figure":
    from reference.figures import ranking

    return ranking.draw(
        scores.methods,
        test.mean_ranks,
        control,
        alike={c.method: c.threshold for c in comparisons if not c.rejected},
        data_sets=len(scores.table),
        alpha=alpha,
        notes=[_CAUTION] if test.p > alpha else [],
    )


def _signed_ranks(scores: Scores, control: int, alpha: float) -> list[dict[str, Any]]:
    """Wilcoxon's test of each other method against the control, and Holm's verdict."""
    if len(scores.table) > MAX_PAIRS:
        remark(f"warning: Wilcoxon's exact test is left out above {MAX_PAIRS} rows")
        return []
    columns = dict(zip(scores.methods, zip(*scores.table, strict=True), strict=True))
    baseline = columns.pop(scores.methods[control])
    tests = [wilcoxon(column, baseline) for column in columns.values()]
    verdicts = holm([test.p for test in tests], alpha)
    return [
        {"method": method, **vars(test), **vars(verdict)}
        for method, test, verdict in zip(columns, tests, verdicts, strict=True)
    ]


def _wilcoxon_table(tests: list[dict[str, Any]]) -> list[str]:
    return table(
        ["method", "W+", "W-", "p", "Holm-adjusted p", "differs"],
        (
            [
                test["method"],
                *(fixed(test[w], 1) for w in ("w_plus", "w_minus")),
                *(probability(test[p]) for p in ("p", "adjusted_p")),
                "yes" if test["rejected"] else "no",
            ]
            for test in sorted(tests, key=lambda test: test["p"])
        ),
    )


def _control(name: str | None, methods: list[str], test: Friedman) -> int:
    if name is None:
        return test.mean_ranks.index(min(test.mean_ranks))
    if name in methods:
        return methods.index(name)
    alike = [j for j, method in enumerate(methods) if method.lower() == name.lower()]
    if len(alike) != 1:
        raise InputError(
            f"no method is named {name!r}; there are: {', '.join(methods)}"
        )
    return alike[0]
