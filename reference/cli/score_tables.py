"""Each method's mean and deviation on each data set, with the best marked."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from reference.cli.documents import Block
from reference.cli.output import remark
from reference.common.tables import Best, Table
from reference.common.wording import briefly, fixed
from reference.datasets.scores import Scores
from reference.experiments import Score

# By data set, and then by method. None stands where there is no score.
Means = Mapping[str, Mapping[str, Score | None]]

_WORDS = {"f1": "macro F1", "kappa": "Cohen's kappa"}
_PLACES = {"size": 1, "boxes": 1, "bytes": 0}


def in_words(measure: str) -> str:
    return _WORDS.get(measure, measure.replace("_", " "))


def with_deviation(score: Score, measure: str) -> str:
    places = _PLACES.get(measure, 4)
    spread = "" if score.deviation is None else f" ± {fixed(score.deviation, places)}"
    return fixed(score.mean, places) + spread


def best_as_printed(
    scores: Sequence[Any], printed: Sequence[str], higher: bool
) -> list[int]:
    """The positions of the best scores, and of any that are printed just like them."""
    best = (max if higher else min)(scores, default=None)
    texts = {text for score, text in zip(scores, printed, strict=True) if score == best}
    return [j for j, text in enumerate(printed) if text in texts]


def blocks(
    means: Means,
    measure: str,
    higher: bool,
    failed: frozenset[tuple[str, str]] = frozenset(),
) -> Iterator[Block]:
    """The table under its title. `failed` has pairs of a data set and a method."""
    rows = []
    for name, row in means.items():
        means_of = {method: score.mean for method, score in row.items() if score}
        printed = [fixed(mean, _PLACES.get(measure, 4)) for mean in means_of.values()]
        marked = best_as_printed(list(means_of.values()), printed, higher)
        cells, best = [name], [list(means_of)[j] for j in marked]
        for method, score in row.items():
            if score is None:
                cells.append("failed" if (name, method) in failed else "-")
            else:
                cell = with_deviation(score, measure)
                cells.append(Best(cell) if method in best else cell)
        rows.append(cells)
    found = [score for row in means.values() for score in row.values() if score]
    title = in_words(measure)
    if any(score.deviation is not None for score in found):
        title += ", mean ± standard deviation over the folds"
    yield f"{title[0].upper()}{title[1:]}; the best of each row is marked"
    yield Table(["data set", *_methods(means)], rows)


def for_csv(means: Means, higher: bool) -> Table:
    """Each figure in a cell of its own, and unrounded."""
    headings = [name for m in _methods(means) for name in (m, f"{m} sd")]
    rows = []
    for name, row in means.items():
        pairs = [
            (float(s.mean), s.deviation) if s else (None, None) for s in row.values()
        ]
        figures = [figure for pair in pairs for figure in pair]
        rows.append([name, *figures, " = ".join(_best(row, higher))])
    return Table(["data set", *headings, "best"], rows)


def complete(means: Means) -> Scores:
    """The part of the table that has no gaps, as the tests need it."""
    methods = [m for m in _methods(means) if any(row[m] for row in means.values())]
    names = [name for name, row in means.items() if all(row[m] for m in methods)]
    if absent := [method for method in _methods(means) if method not in methods]:
        remark(f"remark: the tests leave out {briefly(absent)}, for having no score")
    if partial := [name for name in means if name not in names]:
        remark(
            f"remark: the tests leave out {briefly(partial)}, where a score is missing"
        )
    rows = ([means[name][m] for m in methods] for name in names)
    table: list[list[Any]] = [[s.mean for s in row if s] for row in rows]
    return Scores(methods, table, [], names)


def _methods(means: Means) -> list[str]:
    return list(next(iter(means.values())))


def _best(row: Mapping[str, Score | None], higher: bool) -> list[str]:
    found = {method: score.mean for method, score in row.items() if score}
    best = (max if higher else min)(found.values(), default=None)
    return [method for method, mean in found.items() if mean == best]
