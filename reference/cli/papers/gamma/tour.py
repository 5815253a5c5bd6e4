"""The Gamma classifier's stop on the tour."""

from collections.abc import Iterator

from reference import datasets
from reference.cli.output import fixed
from reference.estimators.gamma import GammaClassifier
from reference.estimators.selectors import ENN
from reference.evaluation import stratified_k_fold
from reference.experiments import validate


def lines() -> Iterator[str]:
    model = GammaClassifier().fit([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB")
    (why,) = model.explain([[5, 6]])
    yield "Learn A (2, 8), (1, 9) and B (6, 3), (7, 4). Count matches with (5, 6):"
    rounds = (f"θ = {r.theta}: A {r.c['A']}, B {r.c['B']}" for r in why.rounds)
    yield f"  {'   '.join(rounds)}   → {why.label}"

    iris = datasets.iris()
    splits = stratified_k_fold(iris.y)
    yield "ENN deletes the rows that their neighbours outvote. Iris, 5 folds:"
    for name, selector in ("all rows", None), ("after ENN", ENN()):
        result = validate(GammaClassifier(), iris.X, iris.y, splits, selector=selector)
        kept = result.selection.retention if result.selection else 1
        yield f"  {name:9}  accuracy {fixed(result.accuracy)}, retention {fixed(kept)}"
