"""Every contract, by name."""

from reference.common.errors import InputError
from reference.oracle.contract import Contract
from reference.oracle.contracts import (
    agglomerative,
    condensing,
    editing,
    gamma,
    incremental,
    lernmatrix,
    rank_tests,
    ranked,
)

CONTRACTS: dict[str, Contract] = {
    contract.name: contract
    for module in (
        lernmatrix,
        gamma,
        editing,
        condensing,
        incremental,
        agglomerative,
        ranked,
        rank_tests,
    )
    for contract in module.CONTRACTS
}


def contract_named(name: str) -> Contract:
    """The contract, or an error that lists them."""
    if name == "genetic":
        raise InputError("the genetic selection is random, and has no contract")
    if name not in CONTRACTS:
        raise InputError(
            f"no contract is named {name!r}; there are: {', '.join(CONTRACTS)}"
        )
    return CONTRACTS[name]
