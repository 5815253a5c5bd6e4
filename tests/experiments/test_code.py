import shutil
import subprocess
import sys

from tests.test_package import ROOT

STUDY = """
from reference.estimators import Lernmatrix
from reference.experiments import study

bits = [[0, 1], [1, 0]] * 5, "ab" * 5
print(study({"m": Lernmatrix()}, {"bits": bits}, results="kept.csv").run)
"""


def test_an_edit_to_this_package_runs_a_study_afresh(tmp_path):
    def folds_run():
        return int(subprocess.check_output([sys.executable, "-c", STUDY], cwd=tmp_path))

    shutil.copytree(ROOT / "reference", tmp_path / "reference")
    assert (folds_run(), folds_run()) == (5, 0)
    with open(tmp_path / "reference" / "lernmatrix" / "original.py", "a") as file:
        file.write("EDITED = True\n")
    assert folds_run() == 5
