"""What a paper says of its results, beside what we measure."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["recurs", "fails", "undecided", "not comparable", "not tested"]


@dataclass(frozen=True)
class Claim:
    """One of a paper's claims, with our figure and any that the paper gives.

    A claim "recurs" if it holds in our run, and "fails" if it does not. But it is
    "undecided" if the difference is too small to tell against it, "not comparable" if
    it sums up other data sets than ours, and "not tested" if none of its sets was run.
    """

    claim: str
    verdict: Verdict
    measured: str
    published: str | None = None


def verdict(holds: bool, otherwise: Verdict = "fails") -> Verdict:
    """The verdict on a claim that has been tested."""
    return "recurs" if holds else otherwise
