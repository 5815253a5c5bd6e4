"""Learn from one file, and classify the rows of another."""

import argparse
from functools import partial

from reference.cli import options as shared
from reference.cli import plot
from reference.cli.models import Choice
from reference.cli.output import aside, print_json, remark
from reference.cli.reading import (
    Reader,
    fitted_to,
    only_rows,
    placed_in,
    prepared,
    remark_on_order,
    suggest_min_max,
)
from reference.cli.waiting import waiting_for
from reference.common.errors import InputError
from reference.common.wording import escaped, fixed
from reference.datasets import Dataset
from reference.estimators import Selector
from reference.estimators.categories import with_categorical_features
from reference.evaluation import accuracy
from reference.experiments import any_estimator
from reference.traces.methods import MODELS
from reference.traces.predictions import Prediction


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("learn", metavar="LEARN", help="a file of labelled rows")
    parser.add_argument("test", metavar="TEST", help="its rows, with or without labels")
    shared.add_model_options(parser)
    shared.add_selector(parser, "of LEARN before the model learns")
    parser.add_argument("--explain", action="store_true", help="say why, for each row")
    plot.add_option(parser, "the model and the rows")
    shared.add_json(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def run(options: argparse.Namespace) -> None:
    plot.check(options.plot, options.learn, options.test)
    choice = Choice.of(options)
    model, selector = choice.estimator(), choice.selector() if choice.select else None
    if (options.explain or options.plot) and options.model not in MODELS:
        raise InputError(f"--explain and --plot go with {', '.join(MODELS)}")
    reader = Reader.of(options, choice)
    learning = reader.dataset(options.learn)
    testing = reader.test_file(options.test, learning)
    preprocessor = fitted_to(learning, shared.chosen_preprocessor(options))
    as_read = learning, testing
    learning, testing = (prepared(part, preprocessor) for part in as_read)
    model = with_categorical_features(model, learning.nominal)
    if selector:
        kept = _selected(selector, learning)
        learning = only_rows(learning, kept)
        as_read = only_rows(as_read[0], kept), as_read[1]
    with placed_in(learning), aside(), waiting_for("learning"):
        any_estimator.call(model, "fit", learning.X, learning.y)
    remark_on_order(model, learning)
    if not options.min_max:
        suggest_min_max([choice], as_read[:1])
    with placed_in(testing), aside(), waiting_for("classifying"):
        explanations = model.explain(testing.X) if options.explain else []
        labels = [why.label for why in explanations] or [
            tied[0] for tied in any_estimator.winners(model, testing.X, len(testing.X))
        ]
        any_estimator.check_answers(model, labels, learning.y)

    if options.json:
        result: dict[str, object] = {"predictions": labels}
        if options.explain:
            result["explanations"] = explanations
        print_json(result | {"kept": kept} if selector else result)
    elif options.explain:
        for line, why in zip(testing.lines, explanations, strict=True):
            print(escaped(why.label))
            print(escaped(f"  line {line} of {testing.path} gets {why.sentence()}"))
            for detail in why.details(learning):
                print(f"    {escaped(detail)}")
    else:
        print(*map(escaped, labels), sep="\n")

    if None not in testing.y:
        remark(f"accuracy on the labels in TEST: {fixed(accuracy(testing.y, labels))}")
    if options.plot:
        title = " ".join([options.model, *options.set])
        if options.min_max:  # boxes and places are then in the scaled units
            preprocessor = None
        else:
            learning, testing = as_read
        prediction = Prediction(
            title,
            model,
            learning.feature_names,
            learning.X,
            learning.y,
            testing.X,
            labels,
            truth=testing.y,
            preprocessor=preprocessor,
        )
        plot.save(options.plot, partial(MODELS[options.model].draw, prediction))


def _selected(selector: Selector, learning: Dataset) -> list[int]:
    with placed_in(learning), waiting_for("selecting"):
        kept = selector.fit(learning.X, learning.y).sample_indices_
    if not kept:
        raise InputError(
            f"no instance selected: {selector!r} keeps none of the {len(learning.X)} "
            "learning rows, so there is nothing to learn from"
        )
    remark(f"kept {len(kept)} of {len(learning.X)} learning rows")
    for label in selector.lost_classes_:
        remark(f"warning: no row of class {label!r} is kept")
    return kept
