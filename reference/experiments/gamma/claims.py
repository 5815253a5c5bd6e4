"""Tables 4 and 5, and what the paper's prose says of its results, beside ours."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt
from statistics import mean

from reference.common.wording import fixed
from reference.evaluation.signed_rank import Wilcoxon, wilcoxon
from reference.experiments.claim import Claim, verdict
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
    """Gamma Section V: every result that the paper's prose states, beside ours."""
    return [*_main(scores), *_on_named_sets(scores), *_over_all_sets(scores)]


def _main(scores: Sequence[Score]) -> Iterator[Claim]:
    """The paper calls the accuracy preserved as its test finds no significant gain."""
    for claim, test, count in (
        ("accuracy is preserved", accuracy_rises, 0),
        ("fewer instances are kept", retention_falls, len(EDITORS)),
    ):
        found = sum(test(scores, editor).p <= printed.ALPHA for editor in EDITORS)
        yield Claim(
            claim, verdict(found == count), f"{found} editors", f"{count} editors"
        )


def _on_named_sets(scores: Sequence[Score]) -> Iterator[Claim]:
    by_name = {score.dataset: score for score in scores}
    for name in printed.UNIMPROVED:
        score = by_name[name]
        gain, p = _best_gain(score), score.cells[UNEDITED].accuracy or 0
        is_small = gain <= sqrt(score.rows * p * (1 - p))  # one standard error
        found = verdict(gain <= 0, otherwise="undecided" if is_small else "fails")
        measured = f"{gain:+} of {score.rows}"
        yield Claim(f"best editor on {name}", found, measured, "no gain")
    for editor in printed.EMPTY_ON_IONOSPHERE:
        IRR = by_name["ionosphere"].cells[editor].retention
        claim = f"IRR of {editor} on ionosphere"
        yield Claim(claim, verdict(IRR == 0), fixed(IRR, 2), "0")


def _over_all_sets(scores: Sequence[Score]) -> Iterator[Claim]:
    """These figures depend on the choice of sets, and we know only three of the 15."""

    def beside(claim: str, measured: object, published: object) -> Claim:
        return Claim(claim, "not comparable", str(measured), str(published))

    improved = sum(_best_gain(score) > 0 for score in scores)
    yield beside("sets that some editor improves", improved, printed.IMPROVED)
    IRR = {editor: [s.cells[editor].retention for s in scores] for editor in EDITORS}
    for editor, published in printed.RETENTION.items():
        # The printed ranges leave out the empty results.
        ratios = [ratio for ratio in IRR[editor] if ratio > 0] or [Fraction(0)]
        measured = f"{fixed(min(ratios), 2)} to {fixed(max(ratios), 2)}"
        yield beside(f"IRR of {editor}", measured, published)
    fewest = sorted(EDITORS, key=lambda editor: mean(IRR[editor]))[:2]
    yield beside("the two that keep fewest", ", ".join(fewest), printed.KEEP_FEWEST)


def _best_gain(score: Score) -> int:
    """How many more rows the best editor gets right than the unedited classifier."""
    correct = {method: cell.correct or 0 for method, cell in score.cells.items()}
    return max(correct[editor] for editor in EDITORS) - correct[UNEDITED]
