"""The iris results of Gabrys and Bargiela (2000), the article that introduced GFMM."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from reference.common.tables import Table
from reference.datasets import iris
from reference.fuzzy_min_max.boxes import Box, point
from reference.fuzzy_min_max.classifier import winners
from reference.fuzzy_min_max.incremental import learn, schedule
from reference.fuzzy_min_max.overlap import contract, contract_grown_box
from reference.fuzzy_min_max.ties import Order, earlier_first

PROCEDURES = {1: contract, 2: contract_grown_box}
PHI, THETA_MIN = 0.9, 0.01


@dataclass(frozen=True)
class Outcome:
    """What a run ends with. `boxes` has the number of boxes of each class."""

    boxes: tuple[int, ...]
    passes: int
    last_theta: float
    errors: int


# By the first θ and the procedure of contraction.
PRINTED = {
    (0.3, 1): Outcome((1, 5, 4), 16, 0.0618, 0),
    (0.3, 2): Outcome((1, 3, 3), 7, 0.1594, 0),
    (0.06, 1): Outcome((10, 14, 19), 1, 0.06, 0),
    (0.06, 2): Outcome((10, 14, 19), 1, 0.06, 0),
}


@dataclass(frozen=True)
class Comparison:
    """One run of the table, as it is printed and as we measure it."""

    first_theta: float
    procedure: int
    printed: Outcome
    measured: Outcome


def run(
    first_theta: float,
    procedure: int,
    divisor: float = 7.9,
    order: Order = earlier_first,
) -> Outcome:
    """Gabrys and Bargiela Table III: learn all of iris, until no row is misclassified.

    Decision: the article leaves three things open, and we chose each because it fits
    the table. All values are divided by 7.9, the largest of them. Of two boxes with
    equal membership the earlier is tried first. A row is right if its class is among
    those that tie for it.

    Gabrys and Bargiela Table III, Worked example: θ falls from 0.3, or stays at 0.06.

    >>> run(first_theta=0.3, procedure=1)
    Outcome(boxes=(1, 5, 4), passes=16, last_theta=0.0618, errors=0)
    >>> run(first_theta=0.06, procedure=1)
    Outcome(boxes=(10, 14, 19), passes=1, last_theta=0.06, errors=0)
    """
    flowers = iris()
    rows = [[cast(float, x) / divisor for x in row] for row in flowers.X]
    patterns = list(map(point, rows, flowers.y))
    boxes: list[Box] = []
    passes, contraction = 0, PROCEDURES[procedure]
    for theta in schedule(first_theta, THETA_MIN, PHI):
        model = learn(patterns, theta, 1, boxes, order, contraction)
        boxes, passes = model.boxes, passes + 1
        errors = sum(X.label not in winners(model, X) for X in patterns)
        if errors == 0:
            break
    by_class = Counter(B.label for B in boxes)
    return Outcome(tuple(by_class.values()), passes, round(float(theta), 4), errors)


def table_iii() -> list[Comparison]:
    """The four runs on all 150 rows. The others use a random half that is not given."""
    return [Comparison(*key, printed, run(*key)) for key, printed in PRINTED.items()]


def lines(table: list[Comparison]) -> Iterator[str]:
    """The table as text, with what it rests on."""
    rows = []
    for each in table:
        for source, o in ("printed", each.printed), ("measured", each.measured):
            boxes = f"{sum(o.boxes)} ({'/'.join(map(str, o.boxes))})"
            setting = [each.first_theta, each.procedure]
            rows.append([source, *setting, boxes, o.passes, o.last_theta, o.errors])
    yield "\nGabrys and Bargiela (2000), Table III. All of iris, learned and tested"
    header = ["", "first θ", "contraction", "boxes", "passes", "last θ", "errors"]
    yield from Table(header, rows).lines()
    equal = sum(each.printed == each.measured for each in table)
    yield from textwrap.wrap(
        f"{equal} of the {len(table)} runs match in every figure. The article states "
        "no scaling and no rule for ties, so we chose them to fit: all values are "
        "divided by the largest, the earlier of two equal boxes is tried first, and a "
        "tie that includes the right class is no error.",
        width=80,
    )
