"""The paper's 20 data sets, and KEEL's own five partitions of each."""

from collections.abc import Iterable
from pathlib import Path

from reference.common.errors import InputError
from reference.datasets import Dataset, read

Partition = tuple[Dataset, Dataset]


def whole_set(data: Path, name: str) -> Dataset:
    """All the rows of a set."""
    return read(_whole_path(data, name))


def partitions(data: Path, name: str) -> list[Partition]:
    """The learning and testing parts of each of the five folds."""
    return [(read(L), read(T)) for L, T in _fold_paths(data, name)]


def check_present(data: Path, names: Iterable[str]) -> None:
    """Say that a file is missing before any time is spent on the others."""
    for name in names:
        folds = [path for pair in _fold_paths(data, name) for path in pair]
        for path in [_whole_path(data, name), *folds]:
            if not path.is_file():
                raise InputError(
                    f"{path} is missing. The paper's data sets do not ship with this "
                    "package: name their folder with --data or REFERENCE_DATA. "
                    "docs/reproduction.md says where to get them, and their layout"
                )


def _whole_path(data: Path, name: str) -> Path:
    return data / "keel" / f"{name}.dat"


def _fold_paths(data: Path, name: str) -> list[tuple[Path, Path]]:
    folder = data / "keel" / "folds"
    return [
        (folder / f"{name}-5-{k}tra.dat", folder / f"{name}-5-{k}tst.dat")
        for k in range(1, 6)
    ]
