"""Record the files that a release stores: `python -m tests.released FOLDER`.

Run it with that release's package, and with the papers' data. The folder is named for
the commit, and what it holds is never recorded again.
"""

import base64
import inspect
import json
import pickle
import subprocess
import sys
from pathlib import Path

from reference import estimators
from reference.estimators.base import Estimator
from reference.estimators.scikit import ScikitClassifier, ScikitTransformer
from tests.released.estimators import X, Y, answers, rows_for

STUDY = (
    "study reference/datasets/iris.csv docs/examples/fruit.csv --folds 2 "
    "--model lm-tau9 --model gfmm-online --grid theta=0.1,0.5 --inner-folds 2"
)
FUZZY_STUDY = "reproduce fuzzy-min-max --experiments agglomerative --datasets iris,wine"


def one_of_each_class():
    for name in estimators.__all__:
        kind = getattr(estimators, name)
        if issubclass(kind, Estimator) and not inspect.isabstract(kind):
            yield kind()
    yield ScikitClassifier(estimators.OnlineGFMM())
    yield ScikitTransformer(estimators.Preprocessor(min_max=True))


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


def printed_by(command, *paths):
    arguments = [sys.executable, "-m", "reference", *command.split(), *paths]
    return subprocess.run(arguments, stdout=subprocess.PIPE, check=True).stdout


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir()
    fitted = {type(e).__name__: pickled(e) for e in one_of_each_class()}
    write(folder / "pickles.json", fitted)
    vectors = printed_by("vectors gfmm-online --examples 5 --also all")
    (folder / "vectors.json").write_bytes(vectors)
    compared = {}
    for name, command in ("study.csv", STUDY), ("fuzzy-study.csv", FUZZY_STUDY):
        printed_by(command, "--results", folder / name)
        compared[name] = json.loads(printed_by("compare --json", folder / name))
    write(folder / "compared.json", compared)
