"""Every contract, by name.

Each paper has a file or a folder. A module holds some contracts with their generators,
and the JSON file of the same name holds their fixed cases.
"""

from reference.common.errors import InputError
from reference.estimators.forms import check_is_unedited
from reference.oracle.contract import Contract
from reference.oracle.contracts import lernmatrix, ranked
from reference.oracle.contracts.evaluation import folds, rank_tests
from reference.oracle.contracts.fuzzy_min_max import (
    agglomerative,
    incremental,
    membership,
    pruning,
)
from reference.oracle.contracts.fuzzy_min_max.family import networks
from reference.oracle.contracts.gamma import classifier, condensing, editing, graphs

_MODULES = {
    "lernmatrix": [lernmatrix],
    "gamma": [classifier, graphs, editing, condensing],
    "fuzzy_min_max": [membership, incremental, agglomerative, pruning, networks],
    "ranked": [ranked],
    "evaluation": [rank_tests, folds],
}
CONTRACTS: dict[str, Contract] = {
    contract.name: contract
    for modules in _MODULES.values()
    for module in modules
    for contract in module.CONTRACTS
}


def check_paper_is_unedited(name: str) -> None:
    """Stop if the paper's code was edited, since the shortcuts would hide the edit."""
    for paper, modules in _MODULES.items():
        names = (contract.name for module in modules for contract in module.CONTRACTS)
        if name in names:
            check_is_unedited(paper)


def contract_named(name: str) -> Contract:
    """The contract, or an error that lists them."""
    if name == "genetic":
        raise InputError("the genetic selection is random, and has no contract")
    if name == "random-hyperboxes":
        raise InputError(
            "random hyperboxes are random, and have no contract; check one member of "
            "the ensemble with iol-gfmm"
        )
    if name not in CONTRACTS:
        raise InputError(
            f"no contract is named {name!r}; there are: {', '.join(CONTRACTS)}"
        )
    return CONTRACTS[name]
