"""`reproduce gamma --plot`: the accuracy and the retention of each editor."""

from reference.experiments.gamma import Report
from reference.experiments.reporting import Figures


def figures(report: Report) -> Figures:
    from reference.figures import charts

    coding = f"{report.levels} levels" if report.levels else "every digit kept"
    notes = [f"Measured here, on ten folds, with {coding}."]
    for measure, title in [
        ("accuracy", "Our run of Table 2: accuracy after editing"),
        ("retention", "Our run of Table 3: the share of instances kept"),
    ]:
        scores = {
            s.dataset: {name: getattr(cell, measure) for name, cell in s.cells.items()}
            for s in report.datasets
        }
        yield measure, charts.dots(title, measure, scores, notes)
