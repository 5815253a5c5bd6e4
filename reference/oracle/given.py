"""The cases that a user gives, checked before they are tried."""

from collections.abc import Iterable
from typing import Any

from reference.common.errors import InputError
from reference.oracle.candidates import as_json
from reference.oracle.contract import Case, Contract
from reference.oracle.shapes import shape_error


def validated(contract: Contract, given: Any, remarks: list[str]) -> Case:
    """The case with its optional parts filled in. A bad one raises `InputError`."""
    try:
        case: Case = as_json(given)
        _check_names(contract, case, remarks)
        case = contract.complete(case)
        shape = contract.shape(case)
        if fault := shape_error(as_json(contract.solve(case)), shape, "our own answer"):
            raise InputError(fault)
        contract.generators.layout.counts(case)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(
            f"that is not a case of {contract.name}: {cause}. {contract.statement.asks}"
        ) from None
    return case


def check_params(contract: Contract, names: Iterable[str]) -> None:
    """Refuse an unknown parameter, since an estimator might obey what we ignore."""
    for name in names:
        if name not in contract.params:
            raise InputError(
                f"there is no parameter {name!r}; the contract knows "
                f"{', '.join(contract.params) or 'none'}"
            )


def _check_names(contract: Contract, case: Case, remarks: list[str]) -> None:
    if not isinstance(case, dict):
        raise InputError("a case is an object with named parts")
    known = {key for each in contract.fixed for key in each.case}
    known |= {k for extra in contract.generators.extras.values() for k in extra.keys}
    check_params(contract, case.get("params", {}))
    for key in case:
        remark = f"The key {key!r} means nothing to {contract.name}, and was ignored."
        if key not in known and remark not in remarks:
            remarks.append(remark)
