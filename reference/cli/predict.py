"""Learn from one file, and classify the rows of another."""

import argparse
from functools import partial

from reference.cli import options as shared
from reference.cli import plot
from reference.cli.output import escaped, fixed, print_json, remark
from reference.cli.reading import placed_in, prepared, read_dataset, read_test_file
from reference.evaluation import accuracy
from reference.traces.methods import MODELS
from reference.traces.predictions import Prediction


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("learn", metavar="LEARN", help="a file of labelled rows")
    parser.add_argument("test", metavar="TEST", help="its rows, with or without labels")
    shared.add_model_options(parser)
    parser.add_argument("--explain", action="store_true", help="say why, for each row")
    plot.add_option(parser, "the model and the rows")
    shared.add_json(parser)
    shared.add_file_options(parser)
    shared.add_preprocessing(parser)


def run(options: argparse.Namespace) -> None:
    plot.check(options.plot, options.learn, options.test)
    model = shared.chosen_model(options)
    learning = read_dataset(options.learn, options)
    testing = read_test_file(options.test, learning, options)
    if preprocessor := shared.chosen_preprocessor(options, learning):
        preprocessor.fit(learning.X)
    as_read = learning, testing
    learning, testing = (prepared(part, preprocessor) for part in as_read)
    with placed_in(learning):
        model.fit(learning.X, learning.y)
    with placed_in(testing):
        explanations = model.explain(testing.X) if options.explain else []
        labels = [why.label for why in explanations] or model.predict(testing.X)

    if options.json:
        why = {"explanations": explanations} if options.explain else {}
        print_json({"predictions": labels, **why})
    elif options.explain:
        for line, explanation in zip(testing.lines, explanations, strict=True):
            print(escaped(explanation.label))
            print(f"  for line {line} of {testing.path}")
            for reason in MODELS[options.model].reasons(explanation, learning):
                print(f"  {escaped(reason)}")
            if len(explanation.winners) > 1:
                print(f"  a tie between {escaped(', '.join(explanation.winners))}")
    else:
        print(*map(escaped, labels), sep="\n")

    if None not in testing.y:
        remark(f"accuracy on the labels in TEST: {fixed(accuracy(testing.y, labels))}")
    if options.plot:
        title = " ".join([options.model, *options.set])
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
