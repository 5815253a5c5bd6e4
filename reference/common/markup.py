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
    **{"∞": r"\infty", "|": "|", "±": r"\pm", "ς": r"\varsigma", "µ": r"\mu"},
    # LaTeX has no command for a Greek letter that looks like a Latin one.
    **{
        g: rf"\mathrm{{{a}}}"
        for g, a in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)
    },
    "ο": "o",
}
_SPELLINGS = {
    **{sign: f"${{{code}}}$" for sign, code in _MATHS.items()},
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    # Braces keep these from joining their neighbours in a ligature or an option.
    **{sign: f"{{{sign}}}" for sign in "[]*`"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "—": "---"},
    "^": r"\textasciicircum{}",
}


# The accents that LaTeX can put on a Greek letter.
_ACCENTS = {"\N{COMBINING ACUTE ACCENT}": "acute", "\N{COMBINING DIAERESIS}": "ddot"}
# LaTeX knows these letters and signs without any package, in its font encoding T1.
_IN_T1 = {*map(chr, range(0xA0, 0x17F)), *"ȘșȚț–‘’“”„€"} - {*"ĦħĸĿŀŉŦŧ"}


def latex_text(words: str) -> str:
    r"""The words as LaTeX that needs no package. A letter that it lacks shows its code.

    >>> print(latex_text("R&D, 5% ± θ, 猫"))
    R\&D, 5\% ${\pm}$ ${\theta}$, (U+732B)
    """
    spelled = "".join(map(_spelled, unicodedata.normalize("NFC", words)))
    return re.sub(r"([-',])(?=\1)", r"{\1}", spelled)  # doubled, each is a ligature


def _spelled(letter: str) -> str:
    if letter in _SPELLINGS or letter.isascii():
        return _SPELLINGS.get(letter, letter)
    if letter in _IN_T1:
        return rf"{{\fontencoding{{T1}}\selectfont {letter}}}"
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if base not in _MATHS or not _ACCENTS.keys() >= set(accents):
        return f"(U+{ord(letter):04X})"
    code = _MATHS[base]
    for accent in accents:
        code = rf"\{_ACCENTS[accent]}{{{code}}}"
    return f"${{{code}}}$"


def markdown_text(words: str) -> str:
    """Markdown's signs as character references, which every dialect takes as text.

    >>> markdown_text("a|b")
    'a&#124;b'
    """
    signs = r"[\\`*_|&#$~^@{]|<(?! )|\](?=[(\[:])|(?<=:)/|(?<=www)\."
    return re.sub(signs, lambda sign: f"&#{ord(sign[0])};", words)
