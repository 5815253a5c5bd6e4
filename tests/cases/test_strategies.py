"""The strategies meet their hypotheses, on cases in which something can go wrong."""

from hypothesis import given

from reference.cases import strategies
from reference.lernmatrix import theorems
from reference.lernmatrix.order import less


def test_the_draws_for_theorem_1_take_both_of_its_sides():
    recalled = []

    @given(strategies.subtractive_recalls())
    def draw(case):
        x, x_omega, alpha = case.values()
        assert len(x) > 1
        assert any(x_omega)
        assert less(x_omega, x[alpha])
        assert x_omega not in x
        recalled.append(theorems.outputs(**case))

    draw()
    assert min(recalled.count(True), recalled.count(False)) >= len(recalled) / 5
