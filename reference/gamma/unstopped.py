"""Beyond the paper: the Gamma classifier with a θ that grows until a class wins.

Eq. (4) stops θ at the range of the narrowest feature. One constant feature stops it at
0, and a query far from all the instances ends in a tie before it has matched anything.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from reference.common.aliases import Row
from reference.gamma import classifier
from reference.gamma.classifier import Model, Outcome, winners
from reference.gamma.coding import integers

AnyModel = TypeVar("AnyModel", bound=Model)


def without_stop(model: AnyModel, y: Row) -> AnyModel:
    """Beyond the paper: the model with a ρ at which the query y matches everything.

    No score can change after that.

    >>> without_stop(classifier.learn([[0], [4]], "AB"), [9]).rho
    9
    """
    reaches = zip(integers(y, model.scales), model.scales, strict=True)
    return replace(model, rho=max(max(b, s.e_m) - min(b, 0) for b, s in reaches))


def recall(
    model: AnyModel,
    y: Row,
    recall: Callable[[AnyModel, Row], Outcome] = classifier.recall,
) -> Outcome:
    """Beyond the paper: the outcome for a query if θ may grow as far as it needs to.

    A shortcut may be given in place of the paper's `recall`.

    >>> model = classifier.learn([[0], [1], [9], [10]], "aabb")
    >>> classifier.recall(model, [25]).winners, recall(model, [25]).winners
    (['a', 'b'], ['b'])

    If no class ever leads alone, all end with the same score, even those that are far
    from the query. So the first round whose scores are not all equal decides. Of the
    classes that lead there, the one with the most instances comes first.

    >>> recall(classifier.learn([[4], [4], [4], [0], [0], [0]], "cccabb"), [0]).winners
    ['b', 'a']
    """
    outcome = recall(without_stop(model, y), y)
    if len(outcome.winners) == 1:
        return outcome
    rounds = []
    for latest in outcome.rounds:
        rounds.append(latest)
        if len(set(latest.c.values())) > 1:
            break
    return Outcome(sorted(winners(latest.c), key=lambda i: -len(model.I[i])), rounds)
