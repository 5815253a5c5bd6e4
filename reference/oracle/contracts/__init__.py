"""Every contract, by name.

A module holds some contracts with their generators, and the JSON file of its name holds
their fixed cases.
"""

from reference.common.errors import InputError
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

CONTRACTS: dict[str, Contract] = {
    contract.name: contract
    for module in (
        lernmatrix,
        classifier,
        graphs,
        editing,
        condensing,
        membership,
        incremental,
        agglomerative,
        pruning,
        networks,
        ranked,
        rank_tests,
        folds,
    )
    for contract in module.CONTRACTS
}


def contract_named(name: str) -> Contract:
    """The contract, or an error that lists them."""
    if name == "genetic":
        raise InputError("the genetic selection is random, and has no contract")
    if name == "random-hyperboxes":
        raise InputError(
            "random hyperboxes are random, and have no contract; check a member by "
            "iol-gfmm"
        )
    if name not in CONTRACTS:
        raise InputError(
            f"no contract is named {name!r}; there are: {', '.join(CONTRACTS)}"
        )
    return CONTRACTS[name]
