"""What a paper says of its results, beside what we measure."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """Whether a claim `recurs` on the sets that were run; None if none bears on it.

    `published` is the paper's own figure, if it gives one. A claim to lead is `tied` if
    the lead is shared, which neither bears it out nor tells against it.
    """

    claim: str
    recurs: bool | None
    measured: str
    published: str | None = None
    tied: bool = False
