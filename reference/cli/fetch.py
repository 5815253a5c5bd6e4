"""Download a paper's data sets, checking each against its checksum."""

import argparse
import textwrap

from reference.cli import options as shared
from reference.cli.output import print_json, progress, remark
from reference.datasets.download import GITHUB, download, sources
from reference.datasets.folder import data_folder


def add_options(parser: argparse.ArgumentParser) -> None:
    shared.add_paper(parser)
    shared.add_data(parser)
    parser.add_argument(
        "--mirror",
        default=GITHUB,
        metavar="URL",
        help="a server of OWNER/REPOSITORY/COMMIT/PATH (default: %(default)s)",
    )
    shared.add_json(parser)


def run(options: argparse.Namespace) -> None:
    folder = data_folder(options.data)
    files, credits = sources(options.paper)
    new = 0
    for done, source in enumerate(files, start=1):
        new += download(source, folder, options.mirror, remark)
        progress(f"{done}/{len(files)} {source.file}")
    kept = len(files) - new
    if options.json:
        counts = {"downloaded": new, "already_there": kept}
        print_json({"folder": str(folder), **counts, "credits": credits})
        return
    print(f"{folder}: {new} files downloaded, {kept} already there\n\nCredits")
    for credit in credits:
        print(textwrap.fill(credit, 80, initial_indent="- ", subsequent_indent="  "))
