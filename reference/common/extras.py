"""Features that need a third-party package."""

import importlib.util

from reference.common.errors import InputError


def require_extra(module: str, extra: str, feature: str) -> None:
    """Say which extra to install, if its module is absent."""
    if importlib.util.find_spec(module) is None:
        raise InputError(
            f"the {extra!r} extra is needed for {feature}; install it with "
            f'pip install ".[{extra}]" in a clone'
        )
