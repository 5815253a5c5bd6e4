"""The tests of whether methods differ, as `compare` and `study` report them."""

import argparse
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from reference import evaluation
from reference.cli import plot
from reference.cli.documents import Block
from reference.cli.output import remark
from reference.common.errors import InputError
from reference.common.tables import Table
from reference.common.wording import escaped, fixed, probability
from reference.datasets.scores import Scores
from reference.evaluation.signed_rank import MAX_PAIRS
from reference.experiments.reporting import holm_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_NAMED = 40
_CAUTION = "Friedman's plain test finds no difference, so read Holm's with caution."
_W_PLUS = "W+ is the rank sum where the method's score is the higher of the two."
_WILCOXON = ["W+", "W-", "p", "Holm-adjusted p", "differs"]


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--control",
        metavar="METHOD",
        help="for Holm's and Wilcoxon's tests (default: the best ranked)",
    )
    parser.add_argument(
        "--alpha", type=float, default=0.05, help="default: %(default)s"
    )
    parser.add_argument(
        "--all-pairs",
        action="store_true",
        help="also test every pair by Wilcoxon with Holm, and have --plot draw that",
    )
    plot.add_option(parser, "the critical-difference diagram")


@dataclass(frozen=True)
class Request:
    """The tests that were asked for. With no `control`, the best ranked is taken."""

    control: str | None
    alpha: float
    all_pairs: bool

    @classmethod
    def of(cls, options: argparse.Namespace) -> Self:
        """The request in a command's options."""
        return cls(options.control, options.alpha, options.all_pairs)


class Tests:
    """All the tests on one table of scores."""

    def __init__(self, scores: Scores, higher: bool, request: Request) -> None:
        table, methods, alpha = scores.table, scores.methods, request.alpha
        self.scores, self.methods = scores, methods
        self.higher, self.alpha = higher, alpha
        self.plain = evaluation.friedman(table, higher)
        self.corrected = evaluation.friedman(table, higher, tie_correction=True)
        self.f_test = (
            evaluation.iman_davenport(table, alpha=alpha) if table[1:] else None
        )
        ranks = self.plain.mean_ranks
        self.ranking = sorted(range(len(methods)), key=ranks.__getitem__)
        given = request.control
        self.control = self.ranking[0] if given is None else position_of(given, methods)
        self.holm = evaluation.holm_against_control(
            table, self.control, higher, alpha=alpha
        )
        self.signed_ranks, self.pairs = [], []
        if len(table) > MAX_PAIRS:
            remark(f"warning: Wilcoxon's exact test is left out above {MAX_PAIRS} rows")
        else:
            self.signed_ranks = self._against_control()
            if request.all_pairs:
                self.pairs = evaluation.wilcoxon_all_pairs(table, alpha=alpha)
        if len(table) < 2 * len(methods):
            remark("warning: with under twice as many data sets as methods, p is rough")

    def as_json(self) -> dict[str, Any]:
        methods = self.methods
        return {
            "methods": methods,
            "data_sets": self.scores.data_sets,
            "higher_is_better": self.higher,
            "friedman": self.plain,
            "friedman_tie_corrected": self.corrected,
            "iman_davenport": self.f_test,
            "control": methods[self.control],
            "holm": [{**vars(c), "method": methods[c.method]} for c in self.holm],
            "wilcoxon": self.signed_ranks,
            **({"all_pairs": self._pairs()} if self.pairs else {}),
        }

    def blocks(self, wrap: bool) -> Iterator[Block]:
        """The report. With `wrap`, a long list of names takes several lines."""
        methods, ranks = self.methods, self.plain.mean_ranks
        n, direction = len(self.scores.table), "higher" if self.higher else "lower"
        yield f"{len(methods)} methods, {n} data sets, {direction} is better"
        yield from _listed("methods", methods, wrap)
        yield from _listed("data sets", self.scores.data_sets, wrap)
        yield ""
        rows = [[methods[j], fixed(ranks[j], 3)] for j in self.ranking]
        yield Table(["method", "mean rank"], rows)
        best = [methods[j] for j in self.ranking if ranks[j] == min(ranks)]
        if len(best) > 1:
            yield f"The best rank is a tie: {', '.join(best)}."
        yield ""
        for name, test in ("without", self.plain), ("with", self.corrected):
            figures = f"S = {fixed(test.statistic)}, p = {probability(test.p)}"
            yield f"Friedman {name} tie correction: {figures}"
        if F := self.f_test:
            statistic = "infinite" if F.statistic is None else fixed(F.statistic)
            yield f"Iman-Davenport: F{F.degrees} = {statistic}, p = {probability(F.p)}"
        control = methods[self.control]
        yield from ["", f"Holm against {control}, two-sided, at α = {self.alpha}"]
        yield holm_table(self.holm, methods)
        if self.plain.p > self.alpha:
            yield _CAUTION
        if self.signed_ranks:
            yield from ["", f"Wilcoxon against {control}, exact and two-sided"]
            yield _wilcoxon_table(self.signed_ranks, "method")
            yield _W_PLUS
        if self.pairs:
            yield from [
                "",
                "Wilcoxon on all pairs, with Holm's correction over them all",
            ]
            yield _wilcoxon_table(self._pairs(), "method", "against")

    def for_csv(self) -> Table:
        """A row for each pair if all were tested, and otherwise for each method."""
        if self.pairs:
            header = ["method", "against", "w_plus", "w_minus", "p", "adjusted_p"]
            rows = [
                [
                    t["method"],
                    t["against"],
                    *(float(t[n]) for n in header[2:]),
                    t["rejected"],
                ]
                for t in self._pairs()
            ]
            return Table([*header, "rejected"], rows)
        holm = {self.methods[c.method]: vars(c) for c in self.holm}
        wilcoxon = {test["method"]: test for test in self.signed_ranks}
        columns = [
            (f"{name}_{figure}", tests, figure)
            for name, tests in [("holm", holm), ("wilcoxon", wilcoxon)]
            for figure in ("p", "adjusted_p", "rejected")
        ]
        rows = []
        for j in self.ranking:
            method = self.methods[j]
            figures = [
                tests.get(method, {}).get(figure) for _, tests, figure in columns
            ]
            rows.append([method, float(self.plain.mean_ranks[j]), *figures])
        return Table(["method", "mean_rank", *(name for name, _, _ in columns)], rows)

    def diagram(self) -> "Figure":
        from reference.figures import cliques, ranking

        ranks = self.plain.mean_ranks
        about: dict[str, Any] = {
            "data_sets": len(self.scores.table),
            "alpha": self.alpha,
            "notes": [_CAUTION] if self.plain.p > self.alpha else [],
        }
        if self.pairs:
            differing = [(pair.a, pair.b) for pair in self.pairs if pair.rejected]
            return cliques.draw(self.methods, ranks, differing, **about)
        alike = {c.method: c.threshold for c in self.holm if not c.rejected}
        return ranking.draw(self.methods, ranks, self.control, alike, **about)

    def _against_control(self) -> list[dict[str, Any]]:
        """Wilcoxon's test of each other method against the control, with Holm."""
        by_method = zip(*self.scores.table, strict=True)
        columns = dict(zip(self.methods, by_method, strict=True))
        baseline = columns.pop(self.methods[self.control])
        tests = [evaluation.wilcoxon(column, baseline) for column in columns.values()]
        verdicts = evaluation.holm([test.p for test in tests], self.alpha)
        return [
            {"method": method, **vars(test), **vars(verdict)}
            for method, test, verdict in zip(columns, tests, verdicts, strict=True)
        ]

    def _pairs(self) -> list[dict[str, Any]]:
        return [
            {
                "method": self.methods[pair.a],
                "against": self.methods[pair.b],
                **vars(pair.test),
                **{n: vars(pair)[n] for n in ("threshold", "adjusted_p", "rejected")},
            }
            for pair in self.pairs
        ]


def position_of(name: str, methods: list[str]) -> int:
    """The method of this name, in any letter case if that leaves no doubt."""
    if name in methods:
        return methods.index(name)
    alike = [j for j, method in enumerate(methods) if method.lower() == name.lower()]
    if len(alike) != 1:
        raise InputError(
            f"no method is named {name!r}; there are: {', '.join(methods)}"
        )
    return alike[0]


def _listed(title: str, names: list[str], wrap: bool) -> list[str]:
    """The names taken. The last are always shown, since summaries stand there."""
    if (hidden := len(names) - _MOST_NAMED) > 1:
        names = [*names[: _MOST_NAMED - 5], f"({hidden} more)", *names[-5:]]
    if not wrap:
        return [f"{title}: {', '.join(names)}"]
    text = f"{title}: {', '.join(map(escaped, names))}"
    return textwrap.wrap(text, 88, subsequent_indent="  ", break_on_hyphens=False)


def _wilcoxon_table(tests: list[dict[str, Any]], *names: str) -> Table:
    rows = [
        [
            *(test[name] for name in names),
            *(fixed(test[w], 1) for w in ("w_plus", "w_minus")),
            *(probability(test[p]) for p in ("p", "adjusted_p")),
            "yes" if test["rejected"] else "no",
        ]
        for test in sorted(tests, key=lambda test: test["p"])
    ]
    return Table([*names, *_WILCOXON], rows)
