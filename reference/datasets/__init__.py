"""Files in, rows and labels out."""

from reference.datasets.builtin import hepatitis, iris
from reference.datasets.dataset import Dataset, read

__all__ = ["Dataset", "hepatitis", "iris", "read"]
