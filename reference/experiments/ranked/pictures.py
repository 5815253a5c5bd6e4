"""`reproduce ranked --plot`: each variant's accuracy beside the baselines."""

from reference.experiments.ranked import Report
from reference.experiments.reporting import Figures


def figures(report: Report) -> Figures:
    from reference.figures import charts

    scores = {
        r.dataset: {f"{s.equalization}, {s.fill} fill": s.accuracy for s in r.scores}
        | {f"plain {report.k}-NN": r.plain_knn, "majority class": r.majority}
        for r in report.datasets
    }
    title = f"{report.k}-NN on the ranked line"
    notes = ["These sets are stand-ins, since the paper's own data are private."]
    yield "accuracy", charts.dots(title, "accuracy", scores, notes)
