"""What a paper says of its results, beside what we measure."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """Whether a claim `recurs` on the sets that were run; None if none bears on it.

    `published` is the paper's own figure, if it gives one.
    """

    claim: str
    recurs: bool | None
    measured: str
    published: str | None = None
