"""Splitting one line of an ARFF or a KEEL file into cells.

Weka takes any run of blanks and commas as one separator, and any % outside quotes as
the start of a comment. KEEL splits at commas alone, so its cells may be empty or hold
blanks. A line is read in both ways, and the header shows which was meant.
"""

import re

from reference.datasets.cells import NULL, QUOTED, unquoted

_TOKEN = re.compile(rf"""{QUOTED}|%.*|[{{}}'"]|[^\s,{{}}'"%]+""")
_COMMENT = re.compile(rf"({QUOTED})|\s%.*")
_FIELDS = {
    separator: re.compile(rf"\s*?((?:{QUOTED})+ *|[^{separator}]*){separator}")
    for separator in ",\t"
}


def tokens(text: str) -> list[str]:
    """The words and braces that Weka finds, with their quotes still on.

    >>> tokens("{a,, 'b c'} % a comment")
    ['{', 'a', "'b c'", '}']
    """
    return [token for token in _TOKEN.findall(text) if not token.startswith("%")]


def fields(text: str) -> list[str]:
    """The cells that KEEL finds, with their quotes still on.

    >>> fields("New York, , 'a, b', 50% % a comment")
    ['New York', '', "'a, b'", '50%']
    """
    text = _COMMENT.sub(lambda match: match[1] or "", text)
    separator = "," if "," in text else "\t"
    text = re.sub(rf"({QUOTED})|(?<=,)\s+", lambda match: match[1] or "", text.strip())
    return [cell.strip() for cell in _FIELDS[separator].findall(text + separator)]


def value(word: str) -> str:
    """The text of a cell. A bare ? is missing, and so is KEEL's empty cell.

    >>> value("'?'"), value("?")
    ('?', '<null>')
    """
    return NULL if word in ("?", "") else unquoted(word)
