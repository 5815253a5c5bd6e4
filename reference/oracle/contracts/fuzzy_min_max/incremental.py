"""The four networks that learn one pattern at a time."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.learners import learner_contract
from reference.oracle.contracts.fuzzy_min_max.online_runs import (
    EFMNNRuns,
    FMNNRuns,
    GFMMRuns,
    KNEFMNNRuns,
)
from reference.oracle.parameters import Parameter, neighbours

_GFMM = replace(
    patterns.GENERATORS,
    extras={
        **patterns.COMMON_EXTRAS,
        **patterns.INCOMPLETE,
        **patterns.BATCHES,
        **patterns.ADAPTIVE,
    },
)
# These try only a few boxes, and so make many more.
_EFMNN = replace(
    patterns.GENERATORS, cost=partial(patterns.online_cost, boxes_per_row=1 / 16)
)
_MEAN_SIDE = Parameter(partial(patterns.draw_theta, size=fmean), usual=0.26)
_FMNN = replace(_EFMNN, parameters=patterns.PARAMETERS | {"theta": _MEAN_SIDE})
_KNEFMNN = replace(
    _EFMNN,
    axes=[*_EFMNN.axes, "k"],
    parameters=patterns.PARAMETERS | {"k": Parameter(neighbours, usual=3)},
)

CONTRACTS = [
    learner_contract("gfmm-online", GFMMRuns, _GFMM),
    learner_contract("fmnn", FMNNRuns, _FMNN),
    learner_contract("efmnn", EFMNNRuns, _EFMNN),
    learner_contract("knefmnn", KNEFMNNRuns, _KNEFMNN),
]
