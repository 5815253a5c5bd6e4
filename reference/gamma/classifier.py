"""Section III: the Gamma classifier, bit by bit.

The query y is the instance to classify. Most examples learn (2, 8) and (1, 9) in class
A, and (6, 3) and (7, 4) in class B. A third party's Gamma classifier,
`clasificador_gamma`, quotes that set from a thesis, presumably that of López-Yáñez
(CIC-IPN, 2007), with the answers for (6, 2) and (3, 9). The scores are ours.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Label, Number, Row
from reference.common.checks import check_integer, check_labels, check_number
from reference.common.classes import class_indices
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.johnson_mobius import Scale, check_size
from reference.gamma.coding import Decimals, Levels, feature_scales, integers, word_pair
from reference.gamma.operators import gamma_g


@dataclass(frozen=True, kw_only=True)
class Options:
    """The settings of the classifier.

    `decimals` or `levels` chooses how numbers become integers: see `feature_scales`.
    `weights` are the w_j of (5), and `stop` chooses the ρ of (4). `check_stored` and
    `unknown_threshold` switch on two optional steps: see `stored_classes` and `decide`.
    """

    decimals: Decimals = None
    levels: int | str | None = None
    weights: Row | None = None
    stop: str | int = "min"
    check_stored: bool = False
    unknown_threshold: Number | None = None


DEFAULTS = Options()


@dataclass(frozen=True)
class Model:
    """The result of training: all that the classification phase needs.

    `e[k]` is instance k as integers, on the features' `scales`. `I` maps each class to
    the indices of its instances, and `w` holds the weights of the features.

    The binary code words are not stored, since their length can depend on the query.
    """

    scales: list[Scale | Levels]
    e: list[list[int]]
    I: dict[Label, list[int]]
    w: list[Fraction]
    rho_0: int
    rho: int
    options: Options


@dataclass(frozen=True)
class Round:
    """Each class's score c_i of (5) at one value of θ."""

    theta: int
    c: dict[Label, Fraction]


@dataclass(frozen=True)
class Outcome:
    """The result of classifying a query.

    `winners` lists the classes with the best score, or is [None] if the class is
    unknown. `rounds` holds the scores at each θ that was tried.
    """

    winners: list[Label]
    rounds: list[Round]


def pause_value(e_m: Sequence[int]) -> int:
    r"""Eq. (3): ρ₀, the smallest of the e_m(j), the largest integer of each feature.

    $$\rho_0 = \bigwedge_{j=1}^p e_m(j), \qquad e_m(j) = \bigvee_k e_j^k$$

    Reconstructed: the prose gives this one rule for both ρ and ρ₀. Which of (3) and (4)
    states what is unknown.

    >>> pause_value([16, 12, 15, 11])
    11
    """
    return min(e_m)


def stop_value(e_m: Sequence[int], stop: str | int = "min") -> int:
    r"""Eq. (4): ρ, the last value that θ may take.

    $$\rho = \bigwedge_{j=1}^p e_m(j)$$

    Reconstructed: from the prose; three third-party programs stop here too. A single
    constant feature is enough to make ρ = 0.

    Decision: as we remember them, later versions of the classifier stop at the greatest
    e_m instead. So `stop` may be "min", "max" or the value itself.

    >>> [stop_value([16, 12, 15, 11], stop) for stop in ("min", "max", 3)]
    [11, 16, 3]
    """
    if stop == "min":
        return min(e_m)
    if stop == "max":
        return max(e_m)
    if isinstance(stop, str):
        raise InputError(f"`stop` must be min, max or a whole number, not {stop!r}")
    check_integer("stop", stop, 0)
    return stop


def model_of(
    scales: list[Scale | Levels],
    e: list[list[int]],
    labels: Sequence[Label],
    options: Options = DEFAULTS,
) -> Model:
    """Build the model, with its ρ₀ and ρ, from the coded instances e.

    >>> model = model_of(feature_scales([[0], [4]]), [[0], [4]], "AB")
    >>> model.I, model.rho
    ({'A': [0], 'B': [1]}, 4)
    """
    _check_optional_steps(options)
    e_m = [scale.e_m for scale in scales]
    return Model(
        scales=scales,
        e=e,
        I=class_indices(labels),
        w=_weights(options.weights, len(scales)),
        rho_0=pause_value(e_m),  # (3)
        rho=stop_value(e_m, options.stop),  # (4)
        options=options,
    )


def learn(
    x: Sequence[Row], labels: Sequence[Label], options: Options = DEFAULTS
) -> Model:
    """Figure 2 (Gamma): the training phase codes the instances, and finds ρ₀ and ρ.

    Reconstructed: our copy lacks the figure, so this follows the prose around it.

    >>> model = learn([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB")
    >>> model.e, model.rho
    ([[1, 5], [0, 6], [5, 0], [6, 1]], 6)

    Decision: a selection may leave no instance of a class, which then has no score and
    is never the answer. If it leaves no instance at all, training is an error.

    >>> learn([], [])
    Traceback (most recent call last):
    reference.common.errors.InputError: there are no rows
    """
    check_labels(labels, len(x))
    scales = feature_scales(x, options.decimals, options.levels)
    e = [integers(x_k, scales) for x_k in x]
    return model_of(scales, e, labels, options)


def scores(model: Model, y: Row, theta: int) -> dict[Label, Fraction]:
    r"""Eq. (5): each class's score, the mean number of matching features per instance.

    Class i has the k_i instances K_i. A feature matches if γ_g gives 1.

    $$c_i = \frac{1}{k_i} \sum_{x \in K_i} \sum_{j=1}^p
        w_j \, \gamma_g(x_j, y_j, \theta)$$

    Reconstructed: with every w_j = 1, the default, this is what three third-party
    programs compute. The weights are from memory; the paper leaves choosing them to
    future work.

    >>> scores(learn([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB"), [5, 6], theta=1)
    {'A': Fraction(0, 1), 'B': Fraction(1, 2)}
    """
    b = integers(y, model.scales)  # the query, coded as the instances e were
    e_m = [scale.e_m for scale in model.scales]
    p = len(b)
    # The code words are written out, so refuse a query that would make them too long.
    check_size(len(model.e) * sum(max(e_m[j], b[j]) - min(0, b[j]) for j in range(p)))
    c = {}
    for i, K_i in model.I.items():  # K_i lists the row numbers of class i
        total = Fraction(0)
        for k in K_i:
            for j in range(p):
                x_j, y_j = word_pair(model.e[k][j], b[j], e_m[j])
                total += model.w[j] * gamma_g(x_j, y_j, theta)  # (2)
        c[i] = total / len(K_i)
    return c


def winners(c: Mapping[Label, Fraction]) -> list[Label]:
    """Section III: every class whose score is the largest.

    >>> winners({"a": Fraction(1, 3), "b": Fraction(0), "c": Fraction(2, 6)})
    ['a', 'c']
    """
    largest = max(c.values())
    return [i for i in c if c[i] == largest]


def decide(model: Model, latest: Round) -> list[Label]:
    """Figure 2: the winning classes after the latest round, or [] if θ must grow.

    Reconstructed: our copy breaks off at this test. As in `clasificador_gamma`, a lone
    winner ends the loop, and so does θ = ρ. Otherwise all the classes are scored again
    at the next θ, not only the tied ones.

    >>> model = learn([[0], [4]], "AB")
    >>> tie = {"A": Fraction(1), "B": Fraction(1)}
    >>> decide(model, Round(3, tie)), decide(model, Round(4, tie))
    ([], ['A', 'B'])

    Reconstructed: an optional step of later versions, from memory alone, and off by
    default. A tie at θ = ρ₀ with a score of at most `unknown_threshold` is answered
    with None, the unknown class.

    >>> decide(learn([[0], [4]], "AB", Options(unknown_threshold=1)), Round(4, tie))
    [None]
    """
    tied = winners(latest.c)
    if len(tied) == 1:
        return tied
    u = model.options.unknown_threshold
    if u is not None and latest.theta == model.rho_0 and latest.c[tied[0]] <= exact(u):
        return [None]
    return tied if latest.theta == model.rho else []


def stored_classes(model: Model, y: Row) -> list[Label]:
    """Beyond the paper: the classes with an instance of the same code as the query.

    Reconstructed: an optional step of later versions, from memory alone, and off by
    default. With `check_stored`, if there is exactly one such class, it is the answer
    and no score is computed.

    >>> stored_classes(learn([[0], [0], [4]], "ABB"), [4])
    ['B']
    """
    b = integers(y, model.scales)
    return [i for i, K_i in model.I.items() if any(model.e[k] == b for k in K_i)]


def recall(model: Model, y: Row) -> Outcome:
    """Figure 2 (Gamma): the classification phase raises θ until it has an answer.

    Reconstructed: our copy lacks the figure, so this follows the prose around it.
    `decide` has the rule for stopping. The first test is an optional step that is not
    in the paper: see `stored_classes`.

    >>> outcome = recall(learn([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB"), [5, 6])
    >>> for each in outcome.rounds:
    ...     print(each.theta, *each.c.values())
    0 0 0
    1 0 1/2
    >>> outcome.winners
    ['B']
    """
    if model.options.check_stored and len(stored := stored_classes(model, y)) == 1:
        return Outcome(stored, rounds=[])
    theta, rounds = 0, []
    while True:
        rounds.append(Round(theta, scores(model, y, theta)))  # (5)
        if answer := decide(model, rounds[-1]):
            return Outcome(answer, rounds)
        theta += 1


def classify(model: Model, y: Row) -> Label:
    """Section III: the one class that the Gamma classifier assigns to a query.

    >>> model = learn([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB")
    >>> classify(model, [6, 2]), classify(model, [3, 9])
    ('B', 'A')

    Decision: of the classes still tied at θ = ρ, we take the one met first in training.
    `clasificador_gamma` sorts the labels, but not all labels can be sorted.

    >>> recall(model, [4, 6]).winners, classify(model, [4, 6])
    (['A', 'B'], 'A')
    """
    return recall(model, y).winners[0]


def _weights(weights: Row | None, p: int) -> list[Fraction]:
    if weights is None:
        return [Fraction(1)] * p
    if not isinstance(weights, Sequence) or len(weights) != p:
        raise InputError(
            f"`weights` must list a number for each of {p} features, not {weights!r}"
        )
    for w_j in weights:
        check_number("weights", w_j, 0)
    if not any(weights):
        raise InputError("`weights` are all 0, so every class would tie")
    return [exact(w_j) for w_j in weights]


def _check_optional_steps(options: Options) -> None:
    if options.check_stored not in (True, False):
        raise InputError(
            f"`check_stored` must be true or false, not {options.check_stored!r}"
        )
    if options.unknown_threshold is not None:
        check_number("unknown_threshold", options.unknown_threshold, 0)
