"""What two or more papers share."""

from reference.common import johnson_mobius

__all__ = ["johnson_mobius"]
