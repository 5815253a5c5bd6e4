"""Tables 4 and 5, and what the paper's prose says of its results, beside ours."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import mean

from reference.evaluation.signed_rank import Wilcoxon, wilcoxon
from reference.experiments.claim import Claim
from reference.experiments.gamma import printed
from reference.experiments.gamma.scores import EDITORS, UNEDITED, Score


def accuracy_rises(scores: Sequence[Score], editor: str) -> Wilcoxon:
    """Gamma Table 4: Wilcoxon's test that an editor raises the accuracy.

    Decision: where no instance is selected nothing is classified, so that counts as 0.
    """
    after = [s.cells[editor].accuracy or 0 for s in scores]
    return wilcoxon(after, [s.cells[UNEDITED].accuracy or 0 for s in scores], "greater")


def retention_falls(scores: Sequence[Score], editor: str) -> Wilcoxon:
    """Gamma Table 5: Wilcoxon's test that an editor keeps fewer instances."""
    after = [s.cells[editor].retention for s in scores]
    return wilcoxon(after, [s.cells[UNEDITED].retention for s in scores], "less")


def claims(scores: Sequence[Score]) -> list[Claim]:
    """Gamma Section V: every result that the prose states, with the tables lost."""
    return [*_on_significance(scores), *_on_accuracy(scores), *_on_retention(scores)]


def _on_significance(scores: Sequence[Score]) -> Iterator[Claim]:
    for subject, test, count in (
        ("significantly more accurate", accuracy_rises, 0),
        ("significantly fewer instances", retention_falls, len(EDITORS)),
    ):
        found = sum(test(scores, editor).p <= printed.ALPHA for editor in EDITORS)
        yield Claim(subject, found == count, f"{found} editors", f"{count} editors")


def _on_accuracy(scores: Sequence[Score]) -> Iterator[Claim]:
    gains = {s.dataset: _best_gain(s) for s in scores}
    improved = sum(gain > 0 for gain in gains.values())
    yield Claim(
        "sets that some editor improves",
        improved == printed.IMPROVED,
        str(improved),
        str(printed.IMPROVED),
    )
    for name in printed.UNIMPROVED:
        measured = f"{gains[name]:+} correct"
        yield Claim(f"best editor on {name}", gains[name] <= 0, measured, "no gain")


def _on_retention(scores: Sequence[Score]) -> Iterator[Claim]:
    IRR = {e: {s.dataset: s.cells[e].retention for s in scores} for e in EDITORS}
    for editor in printed.EMPTIERS:
        kept = IRR[editor]["ionosphere"]
        yield Claim(f"IRR of {editor} on ionosphere", kept == 0, _as(kept, "0.00"), "0")
    for editor, (least, most) in printed.RETENTION.items():
        # The printed ranges leave out the empty results.
        ratios = [ratio for ratio in IRR[editor].values() if ratio > 0] or [Fraction(0)]
        published = f"{least} to {most}"
        measured = f"{_as(min(ratios), least)} to {_as(max(ratios), most)}"
        yield Claim(f"IRR of {editor}", measured == published, measured, published)
    smallest = sorted(EDITORS, key=lambda editor: mean(IRR[editor].values()))[:2]
    yield Claim(
        "the two that keep the fewest",
        set(smallest) == set(printed.SMALLEST),
        ", ".join(smallest),
        ", ".join(printed.SMALLEST),
    )


def _best_gain(score: Score) -> int:
    correct = {method: cell.correct or 0 for method, cell in score.cells.items()}
    return max(correct[editor] for editor in EDITORS) - correct[UNEDITED]


def _as(ratio: Fraction, model: str) -> str:
    """A ratio to as many places as a printed one."""
    return f"{float(ratio):.{len(model.partition('.')[2])}f}"
