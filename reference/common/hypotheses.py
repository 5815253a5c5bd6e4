"""How a lemma or a theorem states its hypotheses by name."""

from collections.abc import Collection

from reference.common.errors import InputError

# The names of some hypotheses.
Names = Collection[str]


class UnmetHypothesis(InputError):
    """The arguments do not meet a hypothesis, so the theorem says nothing of them."""


def assume(without: Names, **hypotheses: bool) -> None:
    """Refuse a case that fails a hypothesis, unless we are to do `without` that one.

    To answer True instead would let a test pass that never meets the hypothesis.

    >>> assume(["even"], positive=3 > 0, even=3 % 2 == 0)
    >>> assume([], positive=3 > 0, even=3 % 2 == 0)
    Traceback (most recent call last):
    reference.common.hypotheses.UnmetHypothesis: the hypothesis 'even' is not met
    """
    for name, is_met in hypotheses.items():
        if not is_met and name not in without:
            raise UnmetHypothesis(f"the hypothesis {name!r} is not met")
