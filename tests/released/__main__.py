"""Record a release: `python -m tests.released FOLDER`, with that release's package.

The folder is named for the commit. What it holds is never recorded again.
"""

import base64
import inspect
import json
import pickle
import sys
from pathlib import Path

from reference import estimators
from reference.estimators.base import Estimator
from reference.estimators.scikit import ScikitClassifier
from tests.released import interface
from tests.released.estimators import X, Y, answers, rows_for


def one_of_each_class():
    for name in estimators.__all__:
        kind = getattr(estimators, name)
        if kind is estimators.SNN:  # under GBS it has no solution on these rows
            yield kind(dissimilarity="euclidean")
        elif issubclass(kind, Estimator) and not inspect.isabstract(kind):
            yield kind()
    yield ScikitClassifier(estimators.OnlineGFMM())


def pickled(estimator):
    estimator.fit(rows_for(estimator, X), Y)
    before = base64.b64encode(pickle.dumps(estimator)).decode()
    given = answers(estimator)
    after = base64.b64encode(pickle.dumps(estimator)).decode()
    return {"answers": given, "before": before, "after": after}


def write(path, entries):
    lines = (
        f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items()
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir()
    paths = interface.public_paths()
    write(folder / "names.json", {path: interface.describe(path) for path in paths})
    write(folder / "commands.json", interface.commands())
    fitted = {type(e).__name__: pickled(e) for e in one_of_each_class()}
    write(folder / "pickles.json", fitted)
