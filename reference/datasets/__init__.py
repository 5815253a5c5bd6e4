"""Reading data sets from files, and the two that are built in."""

from reference.datasets.builtin import hepatitis, iris
from reference.datasets.dataset import Dataset, read

__all__ = ["Dataset", "hepatitis", "iris", "read"]
