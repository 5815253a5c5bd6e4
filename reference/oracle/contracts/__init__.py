"""Every contract, by name.

A module holds some contracts with their generators, and the JSON file of its name holds
their fixed cases.
"""

from reference.common.errors import InputError
from reference.oracle.contract import Contract
from reference.oracle.contracts import (
    agglomerative,
    condensing,
    editing,
    family,
    folds,
    gamma,
    graphs,
    incremental,
    lernmatrix,
    membership,
    pruning,
    rank_tests,
    ranked,
)

CONTRACTS: dict[str, Contract] = {
    contract.name: contract
    for module in (
        lernmatrix,
        gamma,
        graphs,
        editing,
        condensing,
        membership,
        incremental,
        agglomerative,
        pruning,
        ranked,
        rank_tests,
        folds,
        family,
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
