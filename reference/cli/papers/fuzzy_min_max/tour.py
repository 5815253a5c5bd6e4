"""The fuzzy min-max networks' stop on the tour."""

from collections.abc import Iterator

from reference import datasets
from reference.cli.output import fixed
from reference.estimators.fuzzy_min_max import Agglo2, OnlineGFMM
from reference.evaluation import stratified_k_fold
from reference.experiments import validate
from reference.fuzzy_min_max import incremental
from reference.fuzzy_min_max.boxes import on_a_line


def lines() -> Iterator[str]:
    patterns = on_a_line([0, 0.5, 0.75, 0.25], "aabb")
    before, after = (incremental.learn(patterns[:m], theta=0.5).boxes for m in (3, 4))
    yield "Each class grows boxes. Where two classes overlap, both give way:"
    yield f"  {before[0]} and {before[1]}, then b at {patterns[-1].v[0]}"
    yield f"  gives {after[0]} and {after[1]}"

    iris = datasets.iris()
    splits = stratified_k_fold(iris.y)
    yield "Iris, with no side longer than θ = 0.26 of its feature's range:"
    for name, model in ("one row at a time", OnlineGFMM()), ("by merging", Agglo2()):
        boxes = len(model.fit(iris.X, iris.y).boxes_)
        accuracy = fixed(validate(model, iris.X, iris.y, splits).accuracy)
        yield f"  {name}, {boxes} boxes; accuracy over 5 folds {accuracy}"
