"""The ranked model's stop on the tour."""

from collections.abc import Iterator

from reference import datasets
from reference.cli.output import fixed
from reference.estimators.ranked import RankedKNN
from reference.ranked import classifier


def lines() -> Iterator[str]:
    patients = datasets.hepatitis()
    gaps = sum(row.count(None) for row in patients.X)
    model = RankedKNN(order=[2, 1]).fit(patients.X, patients.y)
    kept, minimum = model.preserved_, fixed(model.criterion_, 6)
    yield f"Hepatitis: {len(patients.X)} patients, with {gaps} values missing."
    yield f"Seek a line that puts the dead after the survivors: {kept.pairs:,} pairs."
    yield f"  Basis exchange: Φ* = {minimum}, proved least in exact arithmetic."
    yield (
        f"  It keeps {kept.equalized:,} pairs on their shared features, and "
        f"{kept.on_line:,} on the line."
    )

    small = classifier.learn([[0, None], [2, 5], [1, 3]], [(0, 1), (0, 2), (1, 2)])
    places = ", ".join(map(str, small.y))
    yield "Lemma 3 is about the first count. Under intersection the second can be less:"
    yield (
        f"  (0, ?) ≺ (2, 5) ≺ (1, 3) has Φ* = {small.solution.minimum}, and yet the "
        f"places are {places}."
    )
