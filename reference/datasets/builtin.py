"""The data that ships with the package."""

from pathlib import Path

from reference.datasets.dataset import Dataset, read


def iris() -> Dataset:
    """R. A. Fisher's Iris flowers, in centimetres, from scikit-learn's copy.

    That copy follows Fisher's paper; the UCI file differs in rows 34 and 37.

    >>> flowers = iris()
    >>> len(flowers.X), flowers.X[0], flowers.y[0]
    (150, [5.1, 3.5, 1.4, 0.2], 'setosa')
    """
    return read(Path(__file__).with_name("iris.csv"))
