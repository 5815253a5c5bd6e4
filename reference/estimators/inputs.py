"""Names of `reference.common.inputs`, for programs that import them from here."""

from reference.common.inputs import (
    as_labels,
    as_rows,
    column_names,
    plain,
    plain_parameter,
)

__all__ = ["as_labels", "as_rows", "column_names", "plain", "plain_parameter"]
