"""The Lernmatrix chapter's pictures."""

from reference.common import johnson_mobius
from reference.evaluation import friedman, holm_against_control
from reference.experiments.lernmatrix.printed import METHODS
from reference.experiments.lernmatrix.rankings import PRINTED_SCORES
from reference.figures import matrix, ranking
from reference.lernmatrix import original, transform
from reference.site.pictures.picture import Picture

# Examples 1 to 4: each pattern's name, its bits and its class.
_PATTERNS = {
    "x¹": ([1, 0, 1, 0, 1], 0),
    "x²": ([1, 1, 0, 0, 1], 1),
    "x³": ([1, 0, 1, 1, 0], 2),
    "x⁴": ([0, 1, 0, 1, 1], 0),
    "x⁵": ([0, 0, 1, 0, 1], 2),
}


def saturation() -> Picture:
    L, panels = {}, []
    for name, (x, k) in _PATTERNS.items():
        L[name] = x, original.one_hot(k, 3)
        M = original.learn(list(L.values()))
        lost = [seen for seen, (x_mu, y) in L.items() if original.recall(M, x_mu) != y]
        recalled = f"Recalls {len(L) - len(lost)} of {len(L)}"
        panels.append(
            matrix.draw(
                f"{name} = {''.join(map(str, x))}, class {k + 1}",
                M,
                rows=[1, 2, 3],
                notes=[f"{recalled}; loses {', '.join(lost)}" if lost else recalled],
                largest=2,
            )
        )
    return Picture(
        panels,
        "The matrix after each pattern of Examples 1 to 4, with a row for each class, "
        "numbered as in the paper. Where two patterns of a class disagree, their signs "
        "cancel, until the rows no longer tell the patterns apart.",
    )


def tau9() -> Picture:
    values = sorted([1.7, -0.1, 1.9, 0.2, 0.6])
    words = johnson_mobius.encode(values)
    codes = {"Johnson-Möbius": words, "After τ[9]": list(map(transform.gamma9, words))}
    panels = [
        matrix.draw(
            f"{title}: {len(code[0])} bits",
            code,
            rows=[str(value).replace("-", "−") for value in values],
            notes=[f"Ones in each word: {', '.join(str(sum(word)) for word in code)}"],
            cell=(2.8 / len(code[0]), 0.22),
        )
        for title, code in codes.items()
    ]
    return Picture(
        panels,
        "The numbers of Example 19, with each 1 filled. Before τ[9], a word has all "
        "the ones of every smaller number. After it, all words have equally many ones, "
        "so none lies within another.",
    )


def critical_difference() -> Picture:
    control, alpha = METHODS.index("LM(τ[9])"), 0.05
    comparisons = holm_against_control(PRINTED_SCORES, control, alpha=alpha)
    alike = {c.method: c.threshold for c in comparisons if not c.rejected}
    panel = ranking.draw(
        METHODS,
        friedman(PRINTED_SCORES).mean_ranks,
        control,
        alike,
        data_sets=len(PRINTED_SCORES),
        alpha=alpha,
        width=2.1,
    )
    return Picture(
        [panel],
        "Tables 5 and 6, computed from the paper's Table 3. Holm's test cannot tell "
        f"LM(τ[9]) from {' or '.join(METHODS[j] for j in alike)}. The critical "
        "difference is the gap in mean rank at which the test stops rejecting.",
    )
