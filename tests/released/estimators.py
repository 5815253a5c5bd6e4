"""The rows on which the pickled estimators were fitted, and what they are asked."""

from reference import estimators

X = [[1.0, 2], [1.5, 1], [2.0, 3], [2.5, 2], [6.0, 7], [3.0, 2]]
X += [[6.5, 8], [7.0, 6], [5.0, 6], [9.0, 1], [8.5, 2], [8.0, 0]]
Y = [0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2]
QUERIES = [[1.0, 1], [3.0, 2], [4.5, 5], [7.0, 7], [9.0, 0], [12.0, 9]]


def rows_for(estimator, rows):
    """The same rows as bits, or with gaps and words, where that is what it takes."""
    if isinstance(estimator, estimators.Lernmatrix):
        return [[int(a < 4), int(a > 7), int(b > 4)] for a, b in rows]
    if isinstance(estimator, estimators.Preprocessor):
        return [[None if b == 1 else a, "high" if b > 4 else "low"] for a, b in rows]
    return rows


def answers(estimator):
    """What a user would ask of a fitted estimator, as plain lists."""
    queries = rows_for(estimator, QUERIES)
    if isinstance(estimator, estimators.Selector):
        kept = [estimator.sample_indices_, estimator.lost_classes_]
        return [*kept, estimator.fit_resample(X, Y)[1]]
    if isinstance(estimator, estimators.Preprocessor):
        return estimator.transform(queries)
    if hasattr(estimator, "transform"):
        return estimator.transform(queries).tolist()
    predicted = [int(label) for label in estimator.predict(queries)]
    if not isinstance(estimator, estimators.Classifier):
        return predicted
    explained = [why.label for why in estimator.explain(queries)]
    return [predicted, estimator.winners(queries), explained]
