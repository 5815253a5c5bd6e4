"""The option --plot: checking its file before the work, and writing it after."""

import argparse
import os
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from reference.cli.output import check_is_no_input, remark
from reference.common.errors import InputError
from reference.common.extras import require_extra
from reference.datasets.files import write_whole
from reference.experiments.reporting import Figures

if TYPE_CHECKING:
    from matplotlib.figure import Figure

KINDS = ("png", "svg", "pdf")


def add_option(parser: argparse.ArgumentParser, picture: str) -> None:
    parser.add_argument(
        "--plot", metavar="FILE", help=f"draw {picture} in a .png, .svg or .pdf file"
    )


def check(path: str | None, *inputs: str) -> None:
    """Refuse a picture that could not be saved, and leave no trace of the trial."""
    if path is None:
        return
    check_is_no_input("--plot", path, inputs)
    if not names_a_picture(path):
        raise InputError(f"--plot takes a .png, .svg or .pdf file, not {path!r}")
    require_extra("matplotlib", "plot", "--plot")
    with _writing(path):
        is_new = not os.path.exists(path)
        open(path, "ab").close()
        if is_new:
            os.remove(os.path.realpath(path))


def add_folder_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--plot", metavar="FOLDER", help="draw the figures in this folder"
    )
    add_format(parser)


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--plot-format",
        type=str.lower,
        choices=KINDS,
        default="png",
        help="of the files in a folder (default: %(default)s)",
    )


def names_a_picture(path: str) -> bool:
    return _kind(path) in KINDS


def make_folder(folder: str) -> None:
    """Have the folder ready before the work, so that no long run ends in a refusal."""
    require_extra("matplotlib", "plot", "--plot")
    if os.path.isfile(folder) or names_a_picture(folder):
        raise InputError(f"--plot takes a folder here, and {folder} names a file")
    with _writing(folder):
        os.makedirs(folder, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def save_all(folder: str, kind: str, figures: Figures) -> None:
    """Write each picture into the folder, in place of any earlier one of its name."""
    count = 0
    for stem, figure in figures:
        save(os.path.join(folder, f"{stem}.{kind}"), lambda: figure)  # noqa: B023
        count += 1
    remark(f"drew {count} {'figure' if count == 1 else 'figures'} in {folder}")


def save(path: str, draw: Callable[[], "Figure"]) -> None:
    """Draw the picture, and only then touch the file."""
    from reference.figures.style import render

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        picture = render(draw(), _kind(path))
    with _writing(path):
        write_whole(path, picture)
    for message in dict.fromkeys(_reworded(str(w.message), path) for w in caught):
        if message:
            remark(f"warning: {message}")


def _reworded(warning: str, path: str) -> str:
    """matplotlib warns of each letter that its font lacks, which is no loss in SVG."""
    if "missing from" not in warning:
        return warning
    if _kind(path) == "svg":
        return ""
    return "the picture's font lacks some letters of the names; a .svg file keeps them"


def _kind(path: str) -> str:
    return os.path.splitext(path)[1].removeprefix(".").lower()


@contextmanager
def _writing(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"--plot cannot write {path}: {error.strerror}") from None
