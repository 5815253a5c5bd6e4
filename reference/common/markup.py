"""A user's names and labels, written so that they stay text in Markdown and LaTeX."""

import re
import unicodedata

_GREEK = {
    unicodedata.lookup(f"GREEK {case} LETTER {name.replace('mbd', 'md')}"): f"\\{name}"
    for case, names in [
        (
            "SMALL",
            "alpha beta gamma delta zeta eta theta iota kappa lambda mu nu xi pi",
        ),
        ("SMALL", "rho sigma tau upsilon chi psi omega"),
        ("CAPITAL", "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"),
    ]
    for name in names.split()
}
_MATHS = {
    **_GREEK,
    **{"ε": r"\varepsilon", "φ": r"\varphi", "₀": "_0", "²": "^2"},
    **{"−": "-", "×": r"\times", "·": r"\cdot", "…": r"\ldots"},
    **{"≤": r"\le", "≥": r"\ge", "<": "<", ">": ">", "≺": r"\prec", "→": r"\to"},
    **{"∞": r"\infty", "|": "|", "±": r"\pm"},
}
_SPELLINGS = {
    **{sign: f"${{{code}}}$" for sign, code in _MATHS.items()},
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    # Braces keep these from joining their neighbours in a ligature or an option.
    **{sign: f"{{{sign}}}" for sign in "[]*`"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "—": "---"},
    "^": r"\textasciicircum{}",
}


def latex_text(words: str) -> str:
    r"""The words with each of LaTeX's own signs spelled out.

    >>> print(latex_text("R&D, 5% ± θ"))
    R\&D, 5\% ${\pm}$ ${\theta}$
    """
    composed = unicodedata.normalize("NFC", words)
    spelled = "".join(_SPELLINGS.get(letter, letter) for letter in composed)
    return re.sub(r"([-',])(?=\1)", r"{\1}", spelled)  # doubled, each is a ligature


def markdown_text(words: str) -> str:
    """Markdown's signs as character references, which every dialect takes as text.

    >>> markdown_text("a|b")
    'a&#124;b'
    """
    signs = r"[\\`*_|&#$~^@{]|<(?! )|\](?=[(\[:])|(?<=:)/|(?<=www)\."
    return re.sub(signs, lambda sign: f"&#{ord(sign[0])};", words)
