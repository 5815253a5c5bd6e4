"""How the rows of a fuzzy case, and the boxes of its answer, are written in JSON."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from types import SimpleNamespace
from typing import Any

from reference.common.checks import check_width
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Box
from reference.oracle.contract import Answer, Case, Undecided
from reference.oracle.contracts.fuzzy_min_max.patterns import as_patterns
from reference.oracle.shapes import Shape

Boxes = tuple[Box, ...]


class Notation:
    """Converts rows and boxes. A network whose boxes hold more extends it."""

    def patterns(self, case: Case) -> list[Box]:
        """The rows to learn."""
        return as_patterns(case["X"], case["y"])

    def queries(self, case: Case) -> list[Box]:
        """The rows to classify, if any."""
        queries = case.get("queries", [])
        check_width(queries + case["X"][:1])
        return as_patterns(queries) if queries else []

    def rows(self, case: Case, key: str) -> list[list[Any]]:
        """The rows under this key, as an estimator takes them."""
        return list(case[key])

    def as_object(self, B: Any) -> dict[str, Any]:
        return {"v": list(B.v), "w": list(B.w), "label": B.label}

    def as_box(self, B: dict[str, Any]) -> Box:
        return Box(tuple(B["v"]), tuple(B["w"]), B["label"])

    def box_shape(self, case: Case) -> dict[str, Shape]:
        corner = (float,) * len(case["X"][0])
        return {"v": corner, "w": corner, "label": _label_shape(case)}

    def as_objects(self, boxes: Iterable[Any]) -> list[dict[str, Any]]:
        return list(map(self.as_object, boxes))

    def as_boxes(self, objects: Iterable[dict[str, Any]]) -> Boxes:
        return tuple(map(self.as_box, objects))

    def shape(self, case: Case) -> dict[str, Shape]:
        """The shape of a whole answer."""
        shape: dict[str, Shape] = {"boxes": [self.box_shape(case)]}
        if "queries" in case:
            shape["labels"] = (_label_shape(case),) * len(case["queries"])
        return shape

    def learned_by(self, estimator: Any, case: Case) -> Answer:
        """An estimator's answer. The points are in [0, 1], so it must not scale."""
        for key, method in ("batches", "partial_fit"), ("queries", "predict"):
            if key in case and not hasattr(estimator, method):
                raise Undecided(f"the estimator has no {method}")
        if hasattr(estimator, "scale"):
            estimator.scale = False
        X, y = self.rows(case, "X"), case["y"]
        if "batches" in case:
            for start, end in pairwise([0, *accumulate(case["batches"])]):
                estimator.partial_fit(X[start:end], y[start:end])
        else:
            estimator.fit(X, y)
        boxes = (
            SimpleNamespace(**B) if isinstance(B, dict) else B for B in estimator.boxes_
        )
        answer: Answer = {"boxes": self.as_objects(boxes)}
        if "queries" in case:
            answer["labels"] = list(estimator.predict(self.rows(case, "queries")))
        return answer


PLAIN = Notation()


def with_checked_batches(case: Case) -> Case:
    """The case as it is, unless its `batches` are not a partition of the rows."""
    batches = case.get("batches", [len(case["y"])])
    if sum(batches) != len(case["y"]) or not all(
        type(b) is int and b > 0 for b in batches
    ):
        raise InputError("`batches` must be sizes above 0 that add up to the rows")
    return case


def _label_shape(case: Case) -> Shape:
    return int | None if None in case["y"] else int
