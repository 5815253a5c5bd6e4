"""Every paper's benchmark, beside its peer.

python3 -m tests.benchmarks [DATA_FOLDER]
"""

import sys

from reference.datasets.folder import data_folder
from tests.benchmarks import fuzzy_family, fuzzy_min_max, gamma, lernmatrix, ranked

if __name__ == "__main__":
    for benchmark in lernmatrix, gamma, fuzzy_min_max, ranked, fuzzy_family:
        print(f"\n{benchmark.__doc__.splitlines()[0]}\n", flush=True)
        benchmark.main(data_folder(*sys.argv[1:]))
