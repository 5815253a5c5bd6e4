"""The results of `reproduce fuzzy-min-max`, as text."""

import textwrap
from collections.abc import Iterator
from dataclasses import astuple

from reference.common.tables import Table
from reference.common.wording import fixed, probability
from reference.experiments.fuzzy_min_max import Report, gfmm_article
from reference.experiments.fuzzy_min_max.folds import NAMES
from reference.experiments.fuzzy_min_max.rankings import RankTests
from reference.experiments.fuzzy_min_max.study import EXPERIMENTS
from reference.experiments.reporting import holm_table, own_cells, own_failures


def lines(report: Report) -> Iterator[str]:
    """The rank tests and the conclusions, which follow each data set's rows."""
    if report.gfmm_table:
        yield from gfmm_article.lines(report.gfmm_table)
    if report.models:
        yield from _own_models(report)
    for methods, tests in report.rank_tests.items():
        yield from _tests(methods, tests)
    yield f"\nTable I. The {len(report.datasets)} of the paper's 16 sets that were run"
    header = ["data set", "rows", "features", "classes"]
    yield from Table(header, map(astuple, report.datasets)).lines()
    yield "\nThe paper's conclusions, on those sets"
    if len(report.datasets) < len(NAMES):
        yield "A claim that fails on fewer sets than the paper's is not refuted."
    for experiment, conclusions in report.claims.items():
        yield experiment
        for c in conclusions:
            published = f" (published: {c.published})" if c.published else ""
            yield from textwrap.wrap(
                f"{c.claim}: {c.measured}{published}.",
                width=80,
                initial_indent=f"  {c.verdict:<12}",
                subsequent_indent=" " * 14,
            )
    if left := [key for key in EXPERIMENTS if key not in report.experiments]:
        yield from ["", *textwrap.wrap(f"Not run: {', '.join(left)}.", width=80)]
    if "classifiers" in left:
        yield "`classifiers` needs the `scikit` extra."


def _own_models(report: Report) -> Iterator[str]:
    networks = {r.dataset: r.outcomes for r in report.results.get("networks", [])}
    yield "\nTable VI with your models. The mean share of errors over the four folds"
    methods = [*next(iter(networks.values()), []), *next(iter(report.models.values()))]
    rows = []
    for name, own in report.models.items():
        errors = [fixed(outcome.error) for outcome in networks.get(name, {}).values()]
        rows.append([name, *errors, *own_cells(own)])
    yield from Table(["data set", *methods], rows).lines()
    yield from own_failures(report.models)


def _tests(methods: str, tests: RankTests) -> Iterator[str]:
    number, test = "VIII" if methods == "networks" else "X", tests.iman_davenport
    yield f"\nTable {number}. The {methods} by their errors"
    ranks = ([method, fixed(rank, 3)] for method, rank in tests.mean_ranks.items())
    yield from Table(["method", "mean rank"], ranks).lines()
    least = min(tests.mean_ranks.values())
    best = [method for method, rank in tests.mean_ranks.items() if rank == least]
    if len(best) > 1:
        yield f"The best rank is a tie: {', '.join(best)}."
    F_F = "infinite" if test.statistic is None else fixed(test.statistic)
    yield f"Eq. (7): χ² = {fixed(tests.friedman.statistic)}"
    yield (
        f"Eq. (8): F = {F_F}, against F{test.degrees} = {fixed(test.critical_value)}; "
        f"p = {probability(test.p)}"
    )
    for number, (control, verdicts) in zip(
        ("XI", "XII"), tests.holm.items(), strict=False
    ):
        yield f"\nTable {number}. Holm against {control}; z > 0 ranks behind it"
        yield from holm_table(verdicts, tests.methods).lines()
