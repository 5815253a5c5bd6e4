"""The ranked model's scores on the stand-ins, beside the baselines'."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.estimators import Preprocessor
from reference.estimators.ranked import RankedKNN
from reference.evaluation import Split, accuracy, stratified_k_fold
from reference.experiments.beside import Entry
from reference.experiments.ranked import baselines
from reference.experiments.ranked.stand_ins import StandIn
from reference.experiments.validation import validate
from reference.ranked import sequences, shortcuts

K = 15
FOLDS = 5
FILLS: dict[str, Any] = {"zero": 0, "mean": "mean"}


@dataclass(frozen=True)
class Score:
    """One variant of the model. `criterion` is Φ* on all rows.

    The other figures are pooled over the testing folds. `on_line` is the fraction of
    their pairs that (30) puts in order, and `equalized` is that fraction under (19).
    """

    equalization: str
    fill: str
    criterion: Fraction
    on_line: Fraction
    equalized: Fraction
    accuracy: Fraction


@dataclass(frozen=True)
class Result:
    """One data set's results. `standard_error` is that of the better baseline."""

    dataset: str
    rows: int
    features: int
    classes: int
    missing: int
    pairs: int
    scores: list[Score]
    majority: Fraction
    plain_knn: Fraction
    standard_error: float
    models: dict[str, Entry] = field(default_factory=dict)

    def standing(self, score: Score) -> str:
        """Whether an accuracy is within two standard errors of the better baseline."""
        lead = score.accuracy - max(self.majority, self.plain_knn)
        if abs(lead) <= 2 * self.standard_error:
            return "level"
        return "ahead" if lead > 0 else "behind"


def score(patients: StandIn, equalization: str, fill: str) -> Score:
    """Ranked Section 7: the model (30) and its K-NN rule, cross-validated.

    Decision: the paper reports no result and no method. We sort the rows by class and
    deal them into five folds in turn. All prices are 1, and K is 15, not tuned. The
    fill is zero, as in (15), or each feature's mean in the learning rows. Any row that
    is as near as the K-th also votes.

    >>> patients = StandIn([[j] for j in range(40)], ranks=[0] * 20 + [1] * 20)
    >>> found = score(patients, "intersection", "zero")
    >>> print(found.criterion, found.on_line)
    0 1
    """
    predicted, truth, kept = [], [], []
    for L, T in _folds(patients):
        model = _fitted(L, equalization, fill)
        predicted += model.predict(T.X)
        truth += T.ranks
        J = sequences.ranked_pairs(T.ranks, sorted(set(T.ranks)))
        w = model.weights_
        kept.append(shortcuts.preserved(w, T.X, J, equalization, model.fill_))
    pairs = sum(fold.pairs for fold in kept)
    return Score(
        equalization,
        fill,
        criterion=_fitted(patients, equalization, fill).criterion_,
        on_line=Fraction(sum(fold.on_line for fold in kept), pairs),
        equalized=Fraction(sum(fold.equalized for fold in kept), pairs),
        accuracy=accuracy(truth, predicted),
    )


def own_model_accuracy(patients: StandIn, impute: bool, model: Any) -> Fraction:
    """Any classifier's accuracy, pooled over the same folds."""
    X, y, filling = patients.X, patients.ranks, Preprocessor() if impute else None
    return validate(model, X, y, _splits(patients), preprocessor=filling).accuracy


def _splits(patients: StandIn) -> list[Split]:
    return stratified_k_fold(patients.ranks, FOLDS, seed=None)


def _fitted(L: StandIn, equalization: str, fill: str) -> RankedKNN:
    return RankedKNN(k=K, equalization=equalization, fill=FILLS[fill]).fit(L.X, L.ranks)


def _folds(patients: StandIn) -> Iterator[tuple[StandIn, StandIn]]:
    def part(rows: list[int]) -> StandIn:
        return StandIn([patients.X[j] for j in rows], [patients.ranks[j] for j in rows])

    for split in _splits(patients):
        yield part(split.learning), part(split.testing)


def beside_baselines(name: str, patients: StandIn, scores: list[Score]) -> Result:
    """A stand-in's size and its scores, with the baselines' on the same folds."""
    truth, largest, nearest = list[int](), list[Label](), list[Label]()
    for L, T in _folds(patients):
        truth += T.ranks
        largest += [baselines.majority(L.ranks)] * len(T.X)
        nearest += baselines.plain_knn(L.X, L.ranks, T.X, K)
    majority, plain_knn = accuracy(truth, largest), accuracy(truth, nearest)
    better = max(majority, plain_knn)
    sizes = [patients.ranks.count(rank) for rank in set(patients.ranks)]
    return Result(
        dataset=name,
        rows=len(patients.X),
        features=len(patients.X[0]),
        classes=len(sizes),
        missing=sum(row.count(None) for row in patients.X),
        pairs=sequences.count_pairs(sizes),
        scores=scores,
        majority=majority,
        plain_knn=plain_knn,
        standard_error=math.sqrt(better * (1 - better) / len(truth)),
    )
